// What a table is told about each state of a game in play.

/** @import {State} from "../lib/types.js" */
/** @import {TableEvent, Update} from "./source.js" */

/**
 * A table drawn from nothing. Only a hand that has just been dealt is acted out, and before it comes the
 * end of the last one, if the player hasn't moved on from that.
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
 * @param {number | null} revealedSeat Who lifted this page's cover, if it is down. Another tab may have lifted its own.
 * @returns {Update}
 */
export function nextUpdate(state, revealedSeat) {
  const { players, phase, traits } = state;
  // Under the cover the table is bare, so only the end of a hand has anything to show.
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
