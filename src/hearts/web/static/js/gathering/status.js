// What a table says of the people at it.

import { isolated } from "../lib/dom.js";
import { phrase } from "../lib/words.js";
import { countdown } from "./countdown.js";

/** @import {State} from "../lib/types.js" */

/** The viewer, unless they only watch. @param {State} state */
export const ownPlayer = ({ players, seat, watching }) => (watching ? undefined : players[seat]);

/** The viewer's request for a seat, if they have made one. @param {State} state */
export const ownRequest = ({ latecomers }) => latecomers.find(({ you }) => you);

/** @param {State} state */
export const isHost = ({ lobby, seat, watching }) => !watching && lobby?.host === seat;

/** @param {State} state @param {number} seat */
export const nameAt = ({ players }, seat) => isolated(players[seat].name);

/** A word for each seat's portrait. @param {State} state */
export function notesOn(state) {
  return state.players.map((player) => {
    if (player.kind === "bot" || player.stand_in) return "Bot";
    return player.kind === "person" && player !== ownPlayer(state) && !player.connected ? "Away" : "";
  });
}

/** Why the table is waiting, where whose turn it is doesn't say enough. @param {State} state */
export function remarkOn(state) {
  const { players, waiting_for: seats, watching } = state;
  if (players.every(({ kind, stand_in: hasStandIn }) => kind !== "person" || hasStandIn))
    return "Everyone has stepped away.";
  for (const seat of seats) {
    const { replaceable, replaceable_in: seconds } = players[seat];
    if (!watching && !replaceable && seconds !== null)
      return phrase`${nameAt(state, seat)} is away. You can call a bot in ${countdown(seconds)}.`;
  }
  return watching && seats.length > 1 && "Everyone is choosing cards to pass…";
}
