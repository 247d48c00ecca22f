// What the seat knows in a puzzle, put on show: voids, the count, the tricks, the pass and the match.

import { count } from "../aids/count.js";
import { renderCounter, showCount } from "../aids/counter.js";
import { everyTrick } from "../aids/tricks.js";
import { suitName } from "../lib/card-names.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { el, fill, find, unseen } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { figure, rich, t, tc } from "../lib/words.js";
import { showLastTrick } from "../table/recall.js";

/** @import {Game} from "../table/game.js" */

/** Keep these in step with the table's picture. @param {Game} game */
export function wireKnown(game) {
  const [strip, opener] = [find("#counter"), find("#last-trick")];
  const tricks = () => (game.picture.tricks.length > 0 ? everyTrick(game) : undefined);

  game.element.addEventListener("picture", () => {
    strip.hidden = opener.hidden = game.picture.plays.length === 0;
    renderCounter(strip, game);
    renderVoids(game);
    fill(find("#tricks"), tricks());
  });
  strip.addEventListener("click", () => showCount(game));
  opener.addEventListener("click", () => showLastTrick(game, tricks()));
}

/** @param {Game} game */
function renderVoids(game) {
  const { suits } = count(game.picture);
  for (const seat of SEATS) {
    const place = find(`#table .seat.${game.placeOf(seat)}`);
    const marks = suits
      .filter(({ shownOut }) => shownOut.includes(seat))
      .map(({ suit }) => [
        suitMark(suit),
        unseen(t("{name} has no {suit}.", { name: game.nameOf(seat), suit: suitName(suit) })),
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

/** The viewer's pass, with the cards that have been played since struck out. @param {Game} game */
export function passMade(game) {
  const { passed, receiver } = count(game.picture);
  const tokens = passed.map(({ card, isPlayed }) =>
    isPlayed ? el("s", {}, cardToken(card), unseen(tc("card", "(played)"))) : cardToken(card),
  );
  const cards = el("span", { class: "run" }, tokens);
  return (
    passed.length > 0 &&
    el("p", {}, rich(t("You passed {name} {cards}"), { name: game.nameTag(receiver), cards }))
  );
}

/** @param {Game} game @param {number} target */
export function matchSoFar({ picture: { viewer, totals }, avatarOf, nameTag }, target) {
  const items = SEATS.map((n) => (viewer + n) % 4).map((seat) =>
    el("span", {}, avatarOf(seat), unseen(nameTag(seat)), el("b", {}, figure(totals[seat]))),
  );
  return el("p", { class: "match" }, t("Match to {target}", { target }), el("span", {}, items));
}
