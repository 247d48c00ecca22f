// Looking back: the last trick, the pass, the score sheet, and what a person missed behind the cover.

import { icon } from "../lib/art.js";
import { cardToken, namedFace, receiverOf } from "../lib/cards.js";
import { el, unseen } from "../lib/dom.js";
import { openPanel } from "../lib/panel.js";
import { SEATS } from "../lib/players.js";
import { figure, inPoints } from "../lib/words.js";
import { avatarOf, game, nameTag, reviewLink } from "./game.js";

/** @import {Content} from "../lib/dom.js" */

/** @param {Content} title @param {Content} cards */
const group = (title, cards) => el("section", {}, el("h3", {}, title), el("div", { class: "cards" }, cards));

export function showLastTrick() {
  const { plays, tricks, passing, passed, received } = game.picture;
  const last = tricks.at(-1);
  const cards = plays.slice(4 * tricks.length - 4, 4 * tricks.length).map(([seat, card]) => {
    const face = namedFace(card);
    face.classList.toggle("is-winning", seat === last?.winner);
    return el("figure", {}, face, el("figcaption", {}, nameTag(seat)));
  });
  const giver = SEATS.find((seat) => receiverOf(seat, passing) === game.viewer) ?? 0;
  const passes = [
    passed.length > 0 &&
      group(["Passed to ", nameTag(receiverOf(game.viewer, passing))], passed.map(namedFace)),
    received.length > 0 && group(["From ", nameTag(giver)], received.map(namedFace)),
    passing === "keep" && el("p", {}, "There is no pass in this hand."),
  ];
  const body = [
    last
      ? group([nameTag(last.winner), ` took it, with ${inPoints(last.worth)}`], cards)
      : el("p", {}, "No trick has been taken yet."),
    el("div", { class: "passes" }, passes),
  ];
  openPanel({ title: "The last trick", body, kind: "recall wide" });
}

export function showSheet() {
  const { state, picture } = game;
  const isReviewable = state.mode !== "daily" || state.phase === "over";
  /** @param {Content} heading @param {number[]} scores */
  const row = (heading, scores) =>
    el("tr", {}, el("th", { scope: "row" }, heading), ...scores.map((score) => el("td", {}, figure(score))));
  /** @param {number} number */
  const link = (number) =>
    el("a", { href: reviewLink(number) }, unseen("Review hand "), number, icon("review"));
  const rows = state.sheet
    .slice(0, state.phase === "over" ? undefined : picture.handNumber - 1)
    .map((scores, index) => row(isReviewable ? link(index + 1) : index + 1, scores));
  const names = SEATS.map((seat) => el("th", { scope: "col" }, avatarOf(seat), nameTag(seat)));
  const table = el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Hand"), names)),
    el("tbody", {}, rows),
    el("tfoot", {}, row("Total", picture.totals)),
  );
  openPanel({ title: "Score sheet", body: [table, el("p", { class: "aside" }, goal())] });
}

export function goal() {
  const { mode, target } = game.state;
  if (mode === "daily") return "The Daily Deal is three hands. Take as few points as you can.";
  if (mode === "replay") return "A replayed deal is one hand, just for practice.";
  return `The match is to ${target}. Lowest total wins.`;
}

/** The cards played since the viewer's last turn in this hand, if there are any. @returns {Content} */
export function sinceLastTurn() {
  const { plays, tricks } = game.picture;
  const missed = plays.slice(plays.findLastIndex(([seat]) => seat === game.viewer) + 1);
  const last = tricks.at(-1);
  if (missed.length === 0 && !last) return null;
  const outcome = last && [nameTag(last.winner), ` took ${last.worth ? inPoints(last.worth) : "the trick"}`];
  const tokens = missed.map(([seat, card]) =>
    el("span", {}, avatarOf(seat), unseen(nameTag(seat)), cardToken(card)),
  );
  return [
    el(
      "span",
      { class: "recap-title" },
      outcome ? ["Since your turn: ", outcome] : "Your turn. Played so far:",
    ),
    el("span", { class: "recap" }, tokens),
  ];
}
