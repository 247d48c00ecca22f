// What the table shows now. It trails the server's state, and catches up one event at a time.

/** @import {GameEvent, Passing, Play} from "../lib/types.js" */

export function emptyPicture() {
  return {
    handNumber: 0,
    passing: /** @type {Passing} */ ("keep"),
    totals: [0, 0, 0, 0],
    points: [0, 0, 0, 0],
    hand: /** @type {string[]} */ ([]),
    passed: /** @type {string[]} */ ([]),
    received: /** @type {string[]} */ ([]),
    /** Seats whose passed cards are still on their way. */
    passers: /** @type {number[]} */ ([]),
    plays: /** @type {Play[]} */ ([]),
    tricks: /** @type {{winner: number, worth: number}[]} */ ([]),
    lantern: /** @type {number | null} */ (null),
    heartsBroken: false,
  };
}

/** @typedef {ReturnType<typeof emptyPicture>} Picture */

/**
 * The viewer's own move is applied when it is made and again when the server confirms it, which is harmless.
 * @param {Picture} picture
 * @param {GameEvent} event
 * @param {number} viewer
 */
export function apply(picture, event, viewer) {
  switch (event.type) {
    case "deal": {
      const { hand_number: handNumber, passing, totals, cards: hand } = event;
      Object.assign(picture, emptyPicture(), { handNumber, passing, totals, hand });
      break;
    }
    case "pass":
      if (picture.passers.includes(event.seat)) break;
      picture.passers.push(event.seat);
      if (event.seat === viewer) picture.passed = event.cards;
      picture.hand = picture.hand.filter((card) => !event.cards.includes(card));
      break;
    case "receive":
      picture.passers = [];
      picture.received = event.cards;
      picture.hand = [...picture.hand, ...event.cards];
      break;
    case "play":
      if (!isPlayed(picture, event.card)) picture.plays.push([event.seat, event.card]);
      picture.hand = picture.hand.filter((card) => card !== event.card);
      picture.heartsBroken = event.hearts_broken;
      break;
    case "trick":
      picture.tricks.push(event);
      picture.points = event.points;
      picture.lantern = event.lantern;
      break;
    case "hand_end":
      picture.totals = event.totals;
  }
}

/** @param {Picture} picture @param {string} card */
export const isPlayed = (picture, card) => picture.plays.some((play) => play[1] === card);

/** @param {Picture} picture @param {number} seat */
export const cardsPlayedBy = (picture, seat) => picture.plays.filter((play) => play[0] === seat).length;

/** @param {Picture} picture */
export const currentTrick = (picture) => picture.plays.slice(4 * picture.tricks.length);
