// The model: what a table shows now. It lags behind the source, and `apply` advances it one event at a time.

/** @import {Passing, UndoEvent} from "../lib/types.js" */
/** @import {TableEvent} from "./source.js" */

export const HAND_SIZE = 13;
export const PASS_SIZE = 3;

/** @returns {string[][]} */
const noCards = () => [[], [], [], []];

/** @param {number} viewer The seat drawn at the bottom. */
export function emptyModel(viewer) {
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

/** @typedef {ReturnType<typeof emptyModel>} Model */

/**
 * The model after an event. The viewer's own move comes twice, when it is made and when it is confirmed.
 * @param {Model} model
 * @param {TableEvent} event
 * @returns {Model}
 */
export function apply(model, event) {
  const { viewer, hands, passes, passers, plays } = model;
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
      return { ...emptyModel(viewer), handNumber, passing, receivers, totals, hands: dealt };
    }
    case "pass": {
      const { seat, cards } = event;
      if (passers.includes(seat)) return model;
      return {
        ...model,
        hands: without(seat, cards),
        passes: passes.with(seat, cards),
        passers: [...passers, seat],
      };
    }
    case "receive": {
      const received = hands.map((_, seat) => (seat === viewer ? event.cards : passes[giverTo(model, seat)]));
      return {
        ...model,
        hands: hands.map((hand, seat) => [...hand, ...received[seat]]),
        received,
        passers: [],
      };
    }
    case "play": {
      const { seat, card, hearts_broken: heartsBroken } = event;
      if (isPlayed(model, card)) return { ...model, heartsBroken };
      return { ...model, hands: without(seat, [card]), plays: [...plays, [seat, card]], heartsBroken };
    }
    case "trick": {
      const { winner, worth, points, lantern } = event;
      return { ...model, tricks: [...model.tricks, { winner, worth }], points, lantern };
    }
    case "undo":
      return afterUndo(model, event);
    case "hand_end":
      return {
        ...model,
        handNumber: event.hand_number,
        points: event.scores,
        totals: event.totals,
        isScored: true,
      };
  }
}

/** The model without the moves that were taken back. @param {Model} model @param {UndoEvent} event @returns {Model} */
function afterUndo(model, { passers, plays: kept, points, lantern, hearts_broken: heartsBroken }) {
  const { viewer, hands, passes, received, plays, tricks } = model;
  const isKnown = (/** @type {Model["plays"][number]} */ [seat, card]) =>
    seat === viewer || received[seat].includes(card);
  const returned = plays.slice(kept).filter(isKnown);
  const held = hands.map((cards, seat) => [
    ...cards,
    ...returned.flatMap(([by, card]) => (by === seat ? [card] : [])),
  ]);
  const before = {
    ...model,
    hands: held,
    plays: plays.slice(0, kept),
    tricks: tricks.slice(0, Math.floor(kept / 4)),
    points,
    lantern,
    heartsBroken,
  };
  if (model.passing === "keep" || passers.includes(viewer)) return before;
  const dealt = [...held[viewer].filter((card) => !received[viewer].includes(card)), ...passes[viewer]];
  return { ...before, hands: noCards().with(viewer, dealt), passes: noCards(), received: noCards(), passers };
}

/** @param {Model} model @param {number} seat */
export const giverTo = (model, seat) => model.receivers.indexOf(seat);

/** @param {Model} model @param {string} card */
export const isPlayed = (model, card) => model.plays.some((play) => play[1] === card);

/** @param {Model} model @param {number} seat */
const cardsPlayedBy = (model, seat) => model.plays.filter((play) => play[0] === seat).length;

/** @param {Model} model @param {number} seat */
export function cardsHeldBy(model, seat) {
  if (!model.passing) return 0;
  return HAND_SIZE - cardsPlayedBy(model, seat) - (model.passers.includes(seat) ? PASS_SIZE : 0);
}

/** The cards passed to the viewer, until the viewer's first play. @param {Model} model */
export function justReceived(model) {
  return cardsPlayedBy(model, model.viewer) === 0 ? model.received[model.viewer] : [];
}

/** @param {Model} model */
export const currentTrick = ({ plays, tricks }) => plays.slice(4 * tricks.length);

/** @param {Model} model */
export const lastTrick = ({ plays, tricks }) => plays.slice(0, 4 * tricks.length).slice(-4);
