// Who is who at a table with other people, and the text that says who is away.

import { isolated } from "../lib/dom.js";
import { rich, t, tc } from "../lib/i18n.js";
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
export function seatNotes(state) {
  return state.players.map((player) => {
    if (player.kind === "bot" || player.stand_in) return { word: tc("player", "Bot") };
    const isAway = player.kind === "person" && player !== ownPlayer(state) && !player.connected;
    return { word: isAway ? tc("player", "Away") : "", isAway };
  });
}

/** Why the table is waiting, if there is more to say than whose turn it is. @param {State} state */
export function waitingRemark(state) {
  const { players, waiting_for: seats, watching } = state;
  if (players.every(({ kind, stand_in: hasStandIn }) => kind !== "person" || hasStandIn))
    return t("Everyone has stepped away.");
  for (const seat of seats) {
    const { replaceable, replaceable_in: seconds } = players[seat];
    if (!watching && !replaceable && seconds !== null)
      return rich(t("{name} is away. You can call a bot in {time}."), {
        name: nameAt(state, seat),
        time: countdown(seconds),
      });
  }
  return watching && seats.length > 1 && t("Everyone is choosing cards to pass…");
}
