// What a table says of the people at it.

/** @import {State} from "../lib/types.js" */

/** A word for each seat's portrait. @param {State} state */
export function notesOn({ players, seat: viewer }) {
  return players.map(({ kind, stand_in: hasStandIn, connected }, seat) => {
    if (kind === "bot" || hasStandIn) return "Bot";
    return kind === "person" && seat !== viewer && !connected ? "Away" : "";
  });
}

/** @param {State} state */
export function remarkOn({ players, seat }) {
  return players[seat].stand_in && "A bot is playing for you.";
}
