// What a player with a perfect memory knows. It is worked out from the seat's own view, and nothing else.

import { RANKS, SUITS } from "../lib/cards.js";

/** @import {Model} from "../table/model.js" */

/**
 * @typedef {object} Queen
 * @property {"held" | "passed" | "out" | "played" | "taken"} place
 * @property {number | null} seat Who holds, played or took the queen of spades. Null while that is unknown.
 */

/** @param {Model} model */
export function count(model) {
  const { viewer, plays, receivers } = model;
  const played = plays.map(([, card]) => card);
  const seen = new Set([...model.hands[viewer], ...played]);
  return {
    /** `cards` are those in the other three hands, highest first. */
    suits: [...SUITS].map((suit) => ({
      suit,
      cards: [...RANKS]
        .map((rank) => rank + suit)
        .filter((card) => !seen.has(card))
        .reverse(),
      shownOut: shownOut(plays, suit).filter((seat) => seat !== viewer),
    })),
    receiver: receivers[viewer],
    passed: model.passes[viewer].map((card) => ({ card, isPlayed: played.includes(card) })),
    queen: findQueen(model),
  };
}

/** @typedef {ReturnType<typeof count>} Count */

/** The seats that have failed to follow a suit. @param {Model["plays"]} plays @param {string} suit */
function shownOut(plays, suit) {
  const discards = plays.filter(([, card], at) => card[1] !== suit && plays[at - (at % 4)][1][1] === suit);
  return [...new Set(discards.map(([seat]) => seat))];
}

/** @param {Model} model @returns {Queen} */
function findQueen({ viewer, hands, passes, receivers, plays, tricks }) {
  const at = plays.findIndex(([, card]) => card === "QS");
  const trick = tricks[Math.floor(at / 4)];
  if (trick) return { place: "taken", seat: trick.winner };
  if (at >= 0) return { place: "played", seat: plays[at][0] };
  if (hands[viewer].includes("QS")) return { place: "held", seat: viewer };
  if (passes[viewer].includes("QS")) return { place: "passed", seat: receivers[viewer] };
  return { place: "out", seat: null };
}
