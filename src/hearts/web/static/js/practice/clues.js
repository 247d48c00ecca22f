// Shows what the seat knows in a puzzle: voids, the count, the tricks, the pass and the match.

import { count } from "../aids/count.js";
import { renderCounter, showCount } from "../aids/counter.js";
import { everyTrick } from "../aids/tricks.js";
import { suitName } from "../lib/card-names.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { el, fill, find, srOnly } from "../lib/dom.js";
import { formatNumber, rich, t, tc } from "../lib/i18n.js";
import { SEATS } from "../lib/players.js";
import { showLastTrick } from "../table/last-trick.js";

/** @import {Context} from "../table/context.js" */

/** Redraw the clues whenever the table's model changes. @param {Context} context */
export function initClues(context) {
  const [strip, opener] = [find("#counter"), find("#last-trick")];
  const tricks = () => (context.model.tricks.length > 0 ? everyTrick(context) : undefined);

  context.element.addEventListener("model", () => {
    strip.hidden = opener.hidden = context.model.plays.length === 0;
    renderCounter(strip, context);
    renderVoids(context);
    fill(find("#tricks"), tricks());
  });
  strip.addEventListener("click", () => showCount(context));
  opener.addEventListener("click", () => showLastTrick(context, tricks()));
}

/** @param {Context} context */
function renderVoids(context) {
  const { suits } = count(context.model);
  for (const seat of SEATS) {
    const place = find(`#table .seat.${context.placeOf(seat)}`);
    const marks = suits
      .filter(({ shownOut }) => shownOut.includes(seat))
      .map(({ suit }) => [
        suitMark(suit),
        srOnly(t("{name} has no {suit}.", { name: context.nameOf(seat), suit: suitName(suit) })),
      ]);
    place.querySelector(".voids")?.remove();
    if (marks.length > 0)
      place.append(
        el(
          "span",
          { class: "voids" },
          el("span", { "aria-hidden": "true" }, tc("before the suits a player lacks", "no")),
          marks,
        ),
      );
  }
}

/** The viewer's pass, with the cards that have been played since struck out. @param {Context} context */
export function passMade(context) {
  const { passed, receiver } = count(context.model);
  const tokens = passed.map(({ card, isPlayed }) =>
    isPlayed ? el("s", {}, cardToken(card), srOnly(tc("card", "(played)"))) : cardToken(card),
  );
  const cards = el("span", { class: "run" }, tokens);
  return (
    passed.length > 0 &&
    el("p", {}, rich(t("You passed {name} {cards}"), { name: context.nameTag(receiver), cards }))
  );
}

/** @param {Context} context @param {number} target */
export function matchSoFar({ model: { viewer, totals }, avatarOf, nameTag }, target) {
  const items = SEATS.map((n) => (viewer + n) % 4).map((seat) =>
    el("span", {}, avatarOf(seat), srOnly(nameTag(seat)), el("b", {}, formatNumber(totals[seat]))),
  );
  return el("p", { class: "match" }, t("Match to {target}", { target }), el("span", {}, items));
}
