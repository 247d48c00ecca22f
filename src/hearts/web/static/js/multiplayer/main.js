// All that only a table with other people needs, so that no other table fetches it.

import { t } from "../lib/words.js";
import { wireArrivals } from "./arrivals.js";
import { wireGallery } from "./gallery.js";
import { wireLeaving } from "./leaving.js";
import { wireLobby } from "./lobby.js";
import { wireReactions } from "./reactions.js";
import { wireStandIns } from "./stand-ins.js";
import { notesOn, remarkOn } from "./status.js";
import { wireTurnClock } from "./turn-clock.js";
import { wireWaitingRoom } from "./waiting-room.js";

/** @import {Session} from "../table/session.js" */
/** @import {Source, Table} from "../table/source.js" */

export { enter } from "./gallery.js";
export { showReaction } from "./reactions.js";

/** The same source, which also says who is a bot or away. @param {Source} source @param {Session} session @returns {Source} */
export function inCompany(source, session) {
  return {
    ...source,
    start: (show) =>
      source.start((update) =>
        show({ ...update, notes: notesOn(session.state), remark: remarkOn(session.state) }),
      ),
  };
}

/** @param {Table} table @param {Session} session */
export function wireMultiplayer(table, session) {
  const { dataset } = table.game.element;
  const { title } = document;
  // Whoever waits in another tab can see when they are wanted.
  session.onState(({ step }) => {
    document.title = step === null ? title : [t("Your turn"), "Hearts Hollow"].join(" · ");
  });
  wireLeaving(session, "watching" in dataset);
  wireTurnClock(table, session);
  wireGallery(session);
  wireReactions(session);
  wireStandIns(session);
  if ("public" in dataset) return wireWaitingRoom(session);
  wireLobby(session);
  wireArrivals(session);
}
