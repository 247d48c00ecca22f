// What a table shows now. It trails its source, and catches up one event at a time.

/** @import {Passing, UndoEvent} from "../lib/types.js" */
/** @import {TableEvent} from "./source.js" */

const HAND_SIZE = 13;
const PASS_SIZE = 3;

/** @returns {string[][]} */
const noCards = () => [[], [], [], []];

/** @param {number} viewer The seat drawn at the bottom. */
export function emptyPicture(viewer) {
  return {
    viewer,
    handNumber: 0,
    /** Null until something is dealt. */
    passing: /** @type {Passing | null} */ (null),
    receivers: /** @type {number[]} */ ([]),
    totals: [0, 0, 0, 0],
    points: [0, 0, 0, 0],
    /** These three hold, for each seat, only the cards that the viewer knows of. */
    hands: noCards(),
    passes: noCards(),
    received: noCards(),
    /** Seats whose passed cards are still on their way. */
    passers: /** @type {number[]} */ ([]),
    plays: /** @type {[seat: number, card: string][]} */ ([]),
    tricks: /** @type {{winner: number, worth: number}[]} */ ([]),
    lantern: /** @type {number | null} */ (null),
    heartsBroken: false,
    isScored: false,
  };
}

/** @typedef {ReturnType<typeof emptyPicture>} Picture */

/**
 * The picture after an event. The viewer's own move comes twice, when it is made and when it is confirmed.
 * @param {Picture} picture
 * @param {TableEvent} event
 * @returns {Picture}
 */
export function apply(picture, event) {
  const { viewer, hands, passes, passers, plays } = picture;
  /** @param {number} seat @param {string[]} cards */
  const without = (seat, cards) =>
    hands.with(
      seat,
      hands[seat].filter((card) => !cards.includes(card)),
    );
  switch (event.type) {
    case "deal": {
      const { hand_number: handNumber, passing, receivers, totals } = event;
      const dealt = event.hands ?? noCards().with(viewer, event.cards);
      return { ...emptyPicture(viewer), handNumber, passing, receivers, totals, hands: dealt };
    }
    case "pass": {
      const { seat, cards } = event;
      if (passers.includes(seat)) return picture;
      return {
        ...picture,
        hands: without(seat, cards),
        passes: passes.with(seat, cards),
        passers: [...passers, seat],
      };
    }
    case "receive": {
      const received = hands.map((_, seat) =>
        seat === viewer ? event.cards : passes[giverTo(picture, seat)],
      );
      return {
        ...picture,
        hands: hands.map((hand, seat) => [...hand, ...received[seat]]),
        received,
        passers: [],
      };
    }
    case "play": {
      const { seat, card, hearts_broken: heartsBroken } = event;
      if (isPlayed(picture, card)) return { ...picture, heartsBroken };
      return { ...picture, hands: without(seat, [card]), plays: [...plays, [seat, card]], heartsBroken };
    }
    case "trick": {
      const { winner, worth, points, lantern } = event;
      return { ...picture, tricks: [...picture.tricks, { winner, worth }], points, lantern };
    }
    case "undo":
      return undone(picture, event);
    case "hand_end":
      return {
        ...picture,
        handNumber: event.hand_number,
        points: event.scores,
        totals: event.totals,
        isScored: true,
      };
  }
}

/** The picture with only the moves that still stand. @param {Picture} picture @param {UndoEvent} event @returns {Picture} */
function undone(picture, { passers, plays: kept, points, lantern, hearts_broken: heartsBroken }) {
  const { viewer, hands, passes, received, plays, tricks } = picture;
  const isKnown = (/** @type {Picture["plays"][number]} */ [seat, card]) =>
    seat === viewer || received[seat].includes(card);
  const returned = plays.slice(kept).filter(isKnown);
  const held = hands.map((cards, seat) => [
    ...cards,
    ...returned.flatMap(([by, card]) => (by === seat ? [card] : [])),
  ]);
  const before = {
    ...picture,
    hands: held,
    plays: plays.slice(0, kept),
    tricks: tricks.slice(0, Math.floor(kept / 4)),
    points,
    lantern,
    heartsBroken,
  };
  if (picture.passing === "keep" || passers.includes(viewer)) return before;
  const dealt = [...held[viewer].filter((card) => !received[viewer].includes(card)), ...passes[viewer]];
  return { ...before, hands: noCards().with(viewer, dealt), passes: noCards(), received: noCards(), passers };
}

/** @param {Picture} picture @param {number} seat */
export const giverTo = (picture, seat) => picture.receivers.indexOf(seat);

/** @param {Picture} picture @param {string} card */
export const isPlayed = (picture, card) => picture.plays.some((play) => play[1] === card);

/** @param {Picture} picture @param {number} seat */
const cardsPlayedBy = (picture, seat) => picture.plays.filter((play) => play[0] === seat).length;

/** @param {Picture} picture @param {number} seat */
export function cardsHeldBy(picture, seat) {
  if (!picture.passing) return 0;
  return HAND_SIZE - cardsPlayedBy(picture, seat) - (picture.passers.includes(seat) ? PASS_SIZE : 0);
}

/** The cards passed to the viewer, until the viewer's first play. @param {Picture} picture */
export function justReceived(picture) {
  return cardsPlayedBy(picture, picture.viewer) === 0 ? picture.received[picture.viewer] : [];
}

/** @param {Picture} picture */
export const currentTrick = ({ plays, tricks }) => plays.slice(4 * tricks.length);

/** @param {Picture} picture */
export const lastTrick = ({ plays, tricks }) => plays.slice(0, 4 * tricks.length).slice(-4);
