// The entry point for tables with other people. No other table fetches this folder.

import { t } from "../lib/i18n.js";
import { initInvitation } from "./invitation.js";
import { initLeaving } from "./leaving.js";
import { initLobby } from "./lobby.js";
import { initReactions } from "./reactions.js";
import { initSeatRequests } from "./seat-requests.js";
import { initSpectators } from "./spectators.js";
import { initStandIns } from "./stand-ins.js";
import { seatNotes, waitingRemark } from "./status.js";
import { initTurnClock } from "./turn-clock.js";
import { initWaitingRoom } from "./waiting-room.js";
import { holdWakeLock } from "./wake-lock.js";

/** @import {Session} from "../table/session.js" */
/** @import {Source, Table} from "../table/source.js" */

export { showReaction } from "./reactions.js";
export { firstLoad } from "./spectators.js";

/** The same source, which also says who is a bot or away. @param {Source} source @param {Session} session @returns {Source} */
export function withPresence(source, session) {
  return {
    ...source,
    start: (show) =>
      source.start((update) =>
        show({ ...update, notes: seatNotes(session.state), remark: waitingRemark(session.state) }),
      ),
  };
}

/** @param {Table} table @param {Session} session */
export function initMultiplayer(table, session) {
  const { dataset } = table.context.element;
  const { title } = document;
  // The title shows a player in another tab that it is their turn.
  session.onState(({ step }) => {
    document.title = step === null ? title : [t("Your turn"), "Hearts Hollow"].join(" · ");
  });
  initLeaving(session, "watching" in dataset);
  initTurnClock(table, session);
  initSpectators(session);
  initReactions(session);
  initStandIns(session);
  holdWakeLock(session);
  if ("public" in dataset) return initWaitingRoom(session);
  initLobby(session);
  initInvitation(session);
  initSeatRequests(session);
}
