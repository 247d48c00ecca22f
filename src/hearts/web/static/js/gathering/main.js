// All that only a table with other people needs, so that no other table fetches it.

import { wireLobby } from "./lobby.js";
import { wireReactions } from "./reactions.js";
import { renderSeatOffer } from "./stand-ins.js";
import { notesOn, remarkOn } from "./status.js";

/** @import {Session} from "../table/session.js" */
/** @import {Source, Table} from "../table/source.js" */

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

/** @param {Table} _table @param {Session} session */
export function wireGathering(_table, session) {
  wireLobby(session);
  wireReactions(session);
  session.onState(() => renderSeatOffer(session));
}
