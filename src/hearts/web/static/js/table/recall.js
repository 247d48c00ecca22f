// Looking back within a hand: the last trick, the pass, and what a person missed behind the cover.

import { cardToken, namedFace } from "../lib/cards.js";
import { el, unseen } from "../lib/dom.js";
import { openPanel } from "../lib/panel.js";
import { inPoints } from "../lib/words.js";
import { giverTo, lastTrick } from "./picture.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Game} from "./game.js" */

/** @param {Content} title @param {Content} cards */
const group = (title, cards) => el("section", {}, el("h3", {}, title), el("div", { class: "cards" }, cards));

/** @param {Game} game @param {HTMLElement} [earlier] Every trick so far, if the player may see them. */
export function showLastTrick({ picture, nameTag, hidesPoints }, earlier) {
  const { tricks, passing, receivers, viewer } = picture;
  const [passed, received] = [picture.passes[viewer], picture.received[viewer]];
  const last = tricks.at(-1);
  const cards = lastTrick(picture).map(([seat, card]) => {
    const face = namedFace(card);
    face.classList.toggle("is-winning", seat === last?.winner);
    return el("figure", {}, face, el("figcaption", {}, nameTag(seat)));
  });
  const passes = [
    passed.length > 0 && group(["Passed to ", nameTag(receivers[viewer])], passed.map(namedFace)),
    received.length > 0 && group(["From ", nameTag(giverTo(picture, viewer))], received.map(namedFace)),
    passing === "keep" && el("p", {}, "There is no pass in this hand."),
  ];
  const body = [
    last
      ? group([nameTag(last.winner), " took it", !hidesPoints() && `, with ${inPoints(last.worth)}`], cards)
      : el("p", {}, "No trick has been taken yet."),
    el("div", { class: "passes" }, passes),
    earlier,
  ];
  openPanel({ title: "The last trick", body, kind: "recall wide" });
}

/** The cards played since the viewer's last turn in this hand, if there are any. @param {Game} game @returns {Content} */
export function sinceLastTurn({ picture: { plays, tricks, viewer }, nameTag, avatarOf, hidesPoints }) {
  const missed = plays.slice(plays.findLastIndex(([seat]) => seat === viewer) + 1);
  const last = tricks.at(-1);
  if (missed.length === 0 && !last) return null;
  const outcome = last && [
    nameTag(last.winner),
    ` took ${last.worth && !hidesPoints() ? inPoints(last.worth) : "the trick"}`,
  ];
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
