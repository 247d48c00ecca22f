// A finished hand as a list of moments. Moment `at` is the table once that many cards have been played,
// and `PASS` is the table before the cards change hands.

import { receiverOf } from "../lib/cards.js";
import { SEATS } from "../lib/players.js";

/** @import {Choice, HandRecord} from "../lib/types.js" */

export const PASS = -1;

/** @param {HandRecord} record */
export const firstMoment = (record) => (record.passing === "keep" ? 0 : PASS);

/** @param {Choice} choice */
export const momentOf = (choice) => choice.at ?? PASS;

/** @param {HandRecord} record @param {number} seat */
export function receivedBy({ passes, passing }, seat) {
  return SEATS.flatMap((giver) => (receiverOf(giver, passing) === seat ? passes[giver] : []));
}

/** A seat's thirteen cards, played or not. @param {HandRecord} record @param {number} seat @param {number} at */
export function cardsOf(record, seat, at) {
  if (at === PASS) return record.deal[seat];
  const kept = record.deal[seat].filter((card) => !record.passes[seat].includes(card));
  return [...kept, ...receivedBy(record, seat)];
}

/** The index of the trick on the table. A full trick stays there until the next card is led. @param {number} at */
export const trickAt = (at) => Math.max(0, Math.ceil(at / 4) - 1);

/** @param {HandRecord} record @param {number} seat @param {number} at */
export function pointsOf({ tricks }, seat, at) {
  const finished = tricks.slice(0, Math.max(0, Math.floor(at / 4)));
  return finished.reduce((sum, { winner, worth }) => sum + (winner === seat ? worth : 0), 0);
}

/** @param {HandRecord} record */
export function playersOf({ names, characters }) {
  return SEATS.map((seat) => ({ name: names[seat], character: characters[seat] }));
}
