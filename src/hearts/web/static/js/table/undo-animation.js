// The animation of an undo: every card that has moved flies back to where it was.

import { cardFace } from "../lib/cards.js";
import { createCardMotion } from "./card-motion.js";
import { currentTrick, giverTo } from "./model.js";

/**
 * @param {import("./context.js").Context} context
 * @param {import("./table.js").Parts} parts
 * @param {() => void} redraw Takes the moves back, and draws the table without them.
 */
export function animateUndo(context, { board, hand, seats }, redraw) {
  const { flyIn, flyAcross } = createCardMotion(context);
  const was = context.model;
  const { viewer } = was;
  const wasHeld = was.hands[viewer].map((card) => ({
    card,
    box: hand.faceOf(card)?.getBoundingClientRect(),
  }));
  redraw();
  const now = context.model;

  /** Where a card was before the undo: on the table, or with the seat that took or received it. @param {string} card */
  function lastPlace(card) {
    const at = was.plays.findIndex((play) => play[1] === card);
    if (at < 0) return seats.boxOf(was.receivers[viewer]);
    const trick = was.tricks[Math.floor(at / 4)];
    return trick ? seats.boxOf(trick.winner) : board.slotOf(was.plays[at][0]).getBoundingClientRect();
  }

  /** @param {string} card @param {Element | null | undefined} face */
  const bringBack = (card, face) => face && flyIn(face, lastPlace(card));
  const returned = now.hands[viewer].filter((card) => !was.hands[viewer].includes(card));
  const uncollected = now.tricks.length < was.tricks.length ? currentTrick(now) : [];
  const replies = was.plays.slice(now.plays.length).filter(([seat]) => seat !== viewer);
  const unreceived = wasHeld.filter(({ card }) => !now.hands[viewer].includes(card));
  return Promise.all([
    ...returned.map((card) => bringBack(card, hand.faceOf(card))),
    ...uncollected.map(([seat, card]) => bringBack(card, board.slotOf(seat).querySelector(".card"))),
    ...replies.map(([seat, card]) => flyAcross(cardFace(card), lastPlace(card), seats.boxOf(seat), 0)),
    ...unreceived.map(
      ({ card, box }) => box && flyAcross(cardFace(card), box, seats.boxOf(giverTo(now, viewer)), 0),
    ),
  ]);
}
