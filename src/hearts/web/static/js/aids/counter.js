// The card counter: a strip on the table, and the whole count a tap away.

import { cardToken, suitMark, suitName } from "../lib/cards.js";
import { el, fill, unseen } from "../lib/dom.js";
import { openPanel } from "../lib/panel.js";
import { capitalised, listed } from "../lib/words.js";
import { count } from "./count.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Game} from "../table/game.js" */
/** @import {Count, Queen} from "./count.js" */

const QUEEN_IN_A_WORD = { held: "yours", passed: "out", out: "out", played: "gone", taken: "gone" };

/** @param {string} suit */
const nameOfSuit = (suit) => suitName(`A${suit}`);

/** @param {HTMLElement} strip @param {Game} game */
export function renderCounter(strip, game) {
  const { suits, queen } = count(game.picture);
  const tallies = suits.map(({ suit, cards }) =>
    el(
      "span",
      { class: `tally suit-${suit}` },
      suitMark(suit),
      el("b", {}, cards.length, unseen(` ${nameOfSuit(suit)}, `)),
      el(
        "span",
        { class: "ranks-out", "aria-hidden": "true" },
        cards.map(([rank]) => rank.replace("T", "10")).join(" "),
      ),
    ),
  );
  const word = el("small", {}, QUEEN_IN_A_WORD[queen.place]);
  fill(
    strip,
    unseen("Card counter. Still out: "),
    tallies,
    el("span", { class: "tally queen" }, cardToken("QS"), word),
  );
}

/** @param {Game} game */
export function showCount(game) {
  const tally = count(game.picture);
  const body = [
    el("p", {}, queenSentence(game, tally.queen)),
    el(
      "ul",
      { class: "still-out" },
      tally.suits.map((each) => suitRow(game, each)),
    ),
    passedCards(game, tally),
  ];
  openPanel({ title: "Still out", body, kind: "count" });
}

/** @param {Game} game @param {Queen} queen @returns {Content} */
function queenSentence({ nameTag }, { place, seat }) {
  const queen = cardToken("QS");
  if (seat === null) return ["The ", queen, " is still out."];
  const verb = { held: " hold", passed: " holds", played: " just played", taken: " took", out: "" }[place];
  return [nameTag(seat), verb, " the ", queen, "."];
}

/** @param {Game} game @param {Count["suits"][number]} row */
function suitRow({ nameTag }, { suit, cards, shownOut }) {
  const names = listed(shownOut.map(nameTag));
  return el(
    "li",
    {},
    el("h3", {}, `${capitalised(nameOfSuit(suit))}: ${cards.length || "none"}`),
    el("p", { class: "tokens" }, cards.map(cardToken)),
    shownOut.length > 0 &&
      el("p", { class: "aside" }, names, shownOut.length > 1 ? " have" : " has", " shown out."),
  );
}

/** @param {Game} game @param {Count} tally */
function passedCards({ nameTag }, { passed, receiver }) {
  /** @param {boolean} wanted */
  const tokens = (wanted) =>
    passed.filter(({ isPlayed }) => isPlayed === wanted).map(({ card }) => cardToken(card));
  const [held, played] = [tokens(false), tokens(true)];
  if (passed.length === 0) return null;
  return el(
    "p",
    {},
    "Of your pass, ",
    nameTag(receiver),
    held.length > 0 && [" still holds ", ...listed(held)],
    held.length > 0 && played.length > 0 && ", and",
    played.length > 0 && [" has played ", ...listed(played)],
    ".",
  );
}
