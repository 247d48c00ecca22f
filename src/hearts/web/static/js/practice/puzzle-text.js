// What Olwen says of a puzzle, before the answer and after it.

import { followUps } from "../coach/hints.js";
import { sameCards } from "../coach/options.js";
import { formatReason } from "../coach/reasons.js";
import { cardToken } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { rich, t, tc, tn } from "../lib/i18n.js";
import { matchSoFar, passMade } from "./clues.js";

/** @import {PosedPuzzle, PuzzleAnswer} from "../lib/types.js" */
/** @import {Context} from "../table/context.js" */

/** @param {string[]} cards */
const tokens = (cards) => el("span", { class: "run" }, cards.map(cardToken));

/** @param {Context} context @param {PosedPuzzle} puzzle */
export function question(context, { phase, view }) {
  const number = context.model.tricks.length + 1;
  const play =
    view.plays.length % 4
      ? t("Trick {number}. What do you play?", { number })
      : t("Trick {number}. What do you lead?", { number });
  return [
    el("h2", {}, phase === "pass" ? t("Which three do you pass?") : play),
    passMade(context),
    view.target !== null && matchSoFar(context, view.target),
  ];
}

/** @param {string[]} cards @param {PuzzleAnswer} answer */
function headline(cards, { correct, best }) {
  const parts = { cards: tokens(best) };
  if (!correct) return rich(t("Not quite. The best is {cards}"), parts);
  if (sameCards(cards, best)) return rich(t("Yes! The best is {cards}"), parts);
  return rich(t("Yes! {cards} will do."), { cards: tokens(cards) });
}

/** @param {PuzzleAnswer} answer */
function whenItReturns({ returns_in_days: days }) {
  if (days === null) return t("You've mastered this one, so it won't come back.");
  if (days === 0) return t("This one comes back in a little while.");
  return tn("This one comes back in {count} day.", "This one comes back in {count} days.", days);
}

/** @param {Context} context @param {PosedPuzzle} puzzle @param {string[]} cards @param {PuzzleAnswer} answer */
export const offersAfter = (context, { id, view }, cards, answer) =>
  followUps(context, {
    path: `/api/puzzles/${id}`,
    at: view.plays.length,
    shown: answer.choice.shows && cards,
    askedAbout: () => cards,
    roleOf: () => tc("option", "yours"),
  });

/** @param {Context} context @param {PosedPuzzle} puzzle @param {string[]} cards @param {PuzzleAnswer} answer */
export function verdict(context, { view, own }, cards, answer) {
  return [
    el("h2", {}, headline(cards, answer)),
    el("p", {}, formatReason(answer.reason, answer.facts)),
    view.target !== null && matchSoFar(context, view.target),
    own &&
      el(
        "p",
        { class: "aside" },
        answer.made && rich(t("In the game you chose {cards}."), { cards: tokens(answer.made) }),
        " ",
        whenItReturns(answer),
      ),
  ];
}
