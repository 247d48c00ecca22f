// The card counter: a strip on the table, which opens a dialog with the full count.

import { suitName } from "../lib/card-names.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { el, fill, srOnly } from "../lib/dom.js";
import { listed, rich, t, tc, tn } from "../lib/i18n.js";
import { rankLabel } from "../lib/letters.js";
import { openPanel } from "../lib/panel.js";
import { count } from "./count.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Context} from "../table/context.js" */
/** @import {Count, Queen} from "./count.js" */

const [YOURS, OUT, GONE] = [
  tc("the queen is", "yours"),
  tc("the queen is", "out"),
  tc("the queen is", "gone"),
];
const QUEEN_IN_A_WORD = { held: YOURS, passed: OUT, out: OUT, played: GONE, taken: GONE };

/** @type {Record<string, string>} */
const HEADINGS = {
  C: t("Clubs: {number}"),
  D: t("Diamonds: {number}"),
  S: t("Spades: {number}"),
  H: t("Hearts: {number}"),
};

/** @param {HTMLElement} strip @param {Context} context */
export function renderCounter(strip, context) {
  const { suits, queen } = count(context.model);
  const tallies = suits.map(({ suit, cards }) =>
    el(
      "span",
      { class: `tally suit-${suit}` },
      suitMark(suit),
      el("b", {}, cards.length, srOnly(` ${suitName(suit)}, `)),
      el(
        "span",
        { class: "ranks-out", "aria-hidden": "true" },
        cards.map(([rank]) => rankLabel(rank)).join(" "),
      ),
    ),
  );
  const word = el("small", {}, QUEEN_IN_A_WORD[queen.place]);
  fill(
    strip,
    srOnly([t("Card counter. Still out:"), " "]),
    tallies,
    el("span", { class: "tally queen" }, cardToken("QS"), word),
  );
}

/** @param {Context} context */
export function showCount(context) {
  const tally = count(context.model);
  const body = [
    el("p", {}, queenSentence(context, tally.queen)),
    el(
      "ul",
      { class: "still-out" },
      tally.suits.map((each) => suitRow(context, each)),
    ),
    passedCards(context, tally),
  ];
  openPanel({ title: t("Still out"), body, kind: "count" });
}

/** @param {Context} context @param {Queen} queen @returns {Content} */
function queenSentence({ about }, { place, seat }) {
  const queen = cardToken("QS");
  if (seat === null) return rich(t("The {queen} is still out."), { queen });
  if (place === "taken")
    return about(seat, t("You took the {queen}."), t("{name} took the {queen}."), { queen });
  if (place === "played")
    return about(seat, t("You just played the {queen}."), t("{name} just played the {queen}."), { queen });
  return about(seat, t("You hold the {queen}."), t("{name} holds the {queen}."), { queen });
}

/** @param {Context} context @param {Count["suits"][number]} row */
function suitRow({ nameTag }, { suit, cards, shownOut }) {
  const names = listed(shownOut.map(nameTag));
  return el(
    "li",
    {},
    el("h3", {}, rich(HEADINGS[suit], { number: cards.length || tc("cards of a suit", "none") })),
    el("p", { class: "tokens" }, cards.map(cardToken)),
    shownOut.length > 0 &&
      el(
        "p",
        { class: "aside" },
        rich(tn("{names} has shown out.", "{names} have shown out.", shownOut.length), { names }),
      ),
  );
}

/** @param {Context} context @param {Count} tally */
function passedCards({ nameTag }, { passed, receiver }) {
  /** @param {boolean} wanted */
  const tokens = (wanted) =>
    passed.filter(({ isPlayed }) => isPlayed === wanted).map(({ card }) => cardToken(card));
  const [held, played] = [tokens(false), tokens(true)];
  if (passed.length === 0) return null;
  let sentence = t("Of your pass, {name} still holds {held}, and has played {played}.");
  if (played.length === 0) sentence = t("Of your pass, {name} still holds {held}.");
  if (held.length === 0) sentence = t("Of your pass, {name} has played {played}.");
  return el("p", {}, rich(sentence, { name: nameTag(receiver), held: listed(held), played: listed(played) }));
}
