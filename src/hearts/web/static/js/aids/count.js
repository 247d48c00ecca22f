// What a player with a perfect memory knows. It is worked out from the seat's own view, and nothing else.

import { RANKS, SUITS } from "../lib/cards.js";

/** @import {Picture} from "../table/picture.js" */

/**
 * @typedef {object} Queen
 * @property {"held" | "passed" | "out" | "played" | "taken"} place
 * @property {number | null} seat Who holds her, played her or took her. Null while that is unknown.
 */

/** @param {Picture} picture */
export function count(picture) {
  const { viewer, plays, receivers } = picture;
  const played = plays.map(([, card]) => card);
  const seen = new Set([...picture.hands[viewer], ...played]);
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
    passed: picture.passes[viewer].map((card) => ({ card, isPlayed: played.includes(card) })),
    queen: findQueen(picture),
  };
}

/** @typedef {ReturnType<typeof count>} Count */

/** The seats that have failed to follow a suit. @param {Picture["plays"]} plays @param {string} suit */
function shownOut(plays, suit) {
  const discards = plays.filter(([, card], at) => card[1] !== suit && plays[at - (at % 4)][1][1] === suit);
  return [...new Set(discards.map(([seat]) => seat))];
}

/** @param {Picture} picture @returns {Queen} */
function findQueen({ viewer, hands, passes, receivers, plays, tricks }) {
  const at = plays.findIndex(([, card]) => card === "QS");
  const trick = tricks[Math.floor(at / 4)];
  if (trick) return { place: "taken", seat: trick.winner };
  if (at >= 0) return { place: "played", seat: plays[at][0] };
  if (hands[viewer].includes("QS")) return { place: "held", seat: viewer };
  if (passes[viewer].includes("QS")) return { place: "passed", seat: receivers[viewer] };
  return { place: "out", seat: null };
}
