// The last trick and the pass, and on a shared device the cards played since the viewer's last turn.

import { cardToken, namedFace } from "../lib/cards.js";
import { el, srOnly } from "../lib/dom.js";
import { rich, t, tn } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { giverTo, lastTrick } from "./model.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Context} from "./context.js" */

/** @param {Content} title @param {Content} cards */
const group = (title, cards) => el("section", {}, el("h3", {}, title), el("div", { class: "cards" }, cards));

/** @param {Context} context @param {import("../lib/types.js").TrickOutcome} trick */
function outcomeOf({ about, hidesPoints }, { winner, worth }) {
  if (hidesPoints()) return about(winner, t("You took it"), t("{name} took it"));
  return about(
    winner,
    tn("You took it, with {count} point", "You took it, with {count} points", worth),
    tn("{name} took it, with {count} point", "{name} took it, with {count} points", worth),
  );
}

/** @param {Context} context @param {HTMLElement} [earlier] Every trick so far, if the player may see them. */
export function showLastTrick(context, earlier) {
  const { model, nameTag } = context;
  const { tricks, passing, receivers, viewer } = model;
  const [passed, received] = [model.passes[viewer], model.received[viewer]];
  const last = tricks.at(-1);
  const cards = lastTrick(model).map(([seat, card]) => {
    const face = namedFace(card);
    face.classList.toggle("is-winning", seat === last?.winner);
    return el("figure", {}, face, el("figcaption", {}, nameTag(seat)));
  });
  const passes = [
    passed.length > 0 &&
      group(rich(t("Passed to {name}"), { name: nameTag(receivers[viewer]) }), passed.map(namedFace)),
    received.length > 0 &&
      group(rich(t("From {name}"), { name: nameTag(giverTo(model, viewer)) }), received.map(namedFace)),
    passing === "keep" && el("p", {}, t("There is no pass in this hand.")),
  ];
  const body = [
    last ? group(outcomeOf(context, last), cards) : el("p", {}, t("No trick has been taken yet.")),
    el("div", { class: "passes" }, passes),
    earlier,
  ];
  openPanel({ title: t("The last trick"), body, kind: "recall wide" });
}

/** The cards played since the viewer's last turn in this hand, if there are any. @param {Context} context @returns {Content} */
export function sinceLastTurn({ model: { plays, tricks, viewer }, nameTag, avatarOf, hidesPoints }) {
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
    el("span", {}, avatarOf(seat), srOnly(nameTag(seat)), cardToken(card)),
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
