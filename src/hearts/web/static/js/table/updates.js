// Turns the server's states into updates for the table.

/** @import {State} from "../lib/types.js" */
/** @import {TableEvent, Update} from "./source.js" */

/**
 * An update that redraws the whole table. Only a hand that has just been dealt is animated. Before it
 * comes the end of the last hand, if the player hasn't dismissed that summary.
 * @param {State} state
 * @returns {Update}
 */
export function freshUpdate(state) {
  const { seat: viewer, phase, seen, traits } = state;
  const dealt = Math.max(
    0,
    state.events.findLastIndex(({ type }) => type === "deal"),
  );
  const hand = phase === "cover" ? [] : state.events.slice(dealt);
  const before = state.events[dealt - 1];
  const isSummaryDue = phase !== "over" && before?.type === "hand_end" && before.hand_number > seen.hands;
  const hasMoved = hand.some((event) => "seat" in event && event.seat === viewer);
  const [past, events] = isSummaryDue
    ? [[before], hand]
    : hasMoved || traits.shared_device || phase === "over"
      ? [hand, []]
      : [[], hand];
  return { ...nextUpdate(state, viewer), restart: { viewer, past }, events };
}

/**
 * @param {State} state
 * @param {number | null} revealedSeat The seat whose cards this tab may show, or null under the cover.
 * @returns {Update}
 */
export function nextUpdate(state, revealedSeat) {
  const { players, phase, traits } = state;
  // Under the cover the table is empty, so only the end of a hand is shown.
  const events = state.events.filter(({ type }) => revealedSeat !== null || type === "hand_end");
  const isOpen = state.seat === revealedSeat && phase !== "cover";
  return {
    players,
    events: isOpen ? events : events.map(faceDown),
    waiting: isOpen ? state.waiting_for : [],
    question: isOpen && (phase === "pass" || phase === "play") ? state : undefined,
    isYou: !traits.shared_device && !state.watching,
    recaps: traits.shared_device,
  };
}

/** @param {TableEvent} event */
const faceDown = (event) => ("cards" in event ? { ...event, cards: [] } : event);
