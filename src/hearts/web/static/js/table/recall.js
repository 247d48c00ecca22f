// Looking back within a hand: the last trick, the pass, and what a person missed behind the cover.

import { cardToken, namedFace } from "../lib/cards.js";
import { el, unseen } from "../lib/dom.js";
import { openPanel } from "../lib/panel.js";
import { rich, t, tn } from "../lib/words.js";
import { giverTo, lastTrick } from "./picture.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Game} from "./game.js" */

/** @param {Content} title @param {Content} cards */
const group = (title, cards) => el("section", {}, el("h3", {}, title), el("div", { class: "cards" }, cards));

/** @param {Game} game @param {import("../lib/types.js").TrickOutcome} trick */
function outcomeOf({ about, hidesPoints }, { winner, worth }) {
  if (hidesPoints()) return about(winner, t("You took it"), t("{name} took it"));
  return about(
    winner,
    tn("You took it, with {count} point", "You took it, with {count} points", worth),
    tn("{name} took it, with {count} point", "{name} took it, with {count} points", worth),
  );
}

/** @param {Game} game @param {HTMLElement} [earlier] Every trick so far, if the player may see them. */
export function showLastTrick(game, earlier) {
  const { picture, nameTag } = game;
  const { tricks, passing, receivers, viewer } = picture;
  const [passed, received] = [picture.passes[viewer], picture.received[viewer]];
  const last = tricks.at(-1);
  const cards = lastTrick(picture).map(([seat, card]) => {
    const face = namedFace(card);
    face.classList.toggle("is-winning", seat === last?.winner);
    return el("figure", {}, face, el("figcaption", {}, nameTag(seat)));
  });
  const passes = [
    passed.length > 0 &&
      group(rich(t("Passed to {name}"), { name: nameTag(receivers[viewer]) }), passed.map(namedFace)),
    received.length > 0 &&
      group(rich(t("From {name}"), { name: nameTag(giverTo(picture, viewer)) }), received.map(namedFace)),
    passing === "keep" && el("p", {}, t("There is no pass in this hand.")),
  ];
  const body = [
    last ? group(outcomeOf(game, last), cards) : el("p", {}, t("No trick has been taken yet.")),
    el("div", { class: "passes" }, passes),
    earlier,
  ];
  openPanel({ title: t("The last trick"), body, kind: "recall wide" });
}

/** The cards played since the viewer's last turn in this hand, if there are any. @param {Game} game @returns {Content} */
export function sinceLastTurn({ picture: { plays, tricks, viewer }, nameTag, avatarOf, hidesPoints }) {
  const missed = plays.slice(plays.findLastIndex(([seat]) => seat === viewer) + 1);
  const last = tricks.at(-1);
  if (missed.length === 0 && !last) return null;
  const outcome =
    last?.worth && !hidesPoints()
      ? tn(
          "Since your turn: {name} took {count} point",
          "Since your turn: {name} took {count} points",
          last.worth,
        )
      : t("Since your turn: {name} took the trick");
  const tokens = missed.map(([seat, card]) =>
    el("span", {}, avatarOf(seat), unseen(nameTag(seat)), cardToken(card)),
  );
  return [
    el(
      "span",
      { class: "recap-title" },
      last ? rich(outcome, { name: nameTag(last.winner) }) : t("Your turn. Played so far:"),
    ),
    el("span", { class: "recap" }, tokens),
  ];
}
