// The table's source for a game on the server. It also shows the screens around the table: the lobby, the
// cover, each hand's summary and the result.

import { Refusal } from "../lib/api.js";
import { el, fill, find, findAll } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { renderRules } from "./house-rules.js";
import { showResult } from "./result.js";
import { preloadUnlocks, showSummary } from "./summary.js";
import { freshUpdate, nextUpdate } from "./updates.js";

/** @import {Source, Table} from "./source.js" */

/** Replaces the API's message for a stale step, which is written for programmers. */
const TOO_LATE = t("The table had moved on, so that choice came too late.");

/** @param {"table" | "cover" | "lobby"} id */
function showScreen(id) {
  // Writing the same value again would count as a change of screen.
  for (const screen of findAll(".screen")) {
    if (screen.hidden === (screen.id === id)) screen.hidden = screen.id !== id;
  }
}

/** The screen that hides the cards while a shared device changes hands. @param {Table["context"]} context @param {number} seat Who is next. */
function showCover({ avatarOf, nameOf, nameTag }, seat) {
  const title = find("#cover-title");
  const name = nameTag(seat);
  fill(find("#cover-face"), avatarOf(seat));
  fill(
    title,
    rich(t("[Hand the device to] {name}"), { name }, (words) => el("small", {}, words)),
  );
  title.classList.toggle("is-long", nameOf(seat).length > 12);
  if (!find("#cover").hidden) return;
  showScreen("cover");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // With the focus on the button, the last person's second Enter would lift the cover.
  title.focus();
}

/** On a 404 the game is gone or the seat is lost, so load the page that says which. @param {unknown} error */
export function explainRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === 404) location.replace(pageWithoutSeat(location.pathname));
}

/** Where to send a player who has lost their seat. At a public table, they missed the deal. @param {string} page The game's address. */
export const pageWithoutSeat = (page) =>
  document.querySelector("[data-public]:not([data-watching])") ? "/missed" : `${page}?unseated=true`;

/**
 * @param {import("./session.js").Session} session
 * @param {() => Promise<unknown>} load Reloads the whole state.
 * @returns {Source}
 */
export function createGameSource(session, load) {
  /** The seat whose cards may be shown. @type {number | null} */
  let revealedSeat = null;
  let wasInLobby = false;
  /** The summaries and result dismissed on this page. The server may not know yet. */
  let seen = { hands: 0, result: false };

  /** @param {typeof seen} now */
  function markSeen(now) {
    seen = now;
    session.tell("/seen", now).catch(explainRefusal);
  }

  /** @param {Table} table */
  function cover(table) {
    revealedSeat = null;
    table.clear();
    showCover(table.context, session.state.seat);
  }

  return {
    start(show) {
      session.onState((state, whole) => {
        const isFresh = whole || wasInLobby;
        wasInLobby = state.phase === "lobby";
        if (isFresh) revealedSeat = state.phase === "cover" ? null : state.seat;
        const update = isFresh ? freshUpdate(state) : nextUpdate(state, revealedSeat);
        if (update.restart && update.restart.past.length + update.events.length > 0) showScreen("table");
        if (isFresh) renderRules(state);
        preloadUnlocks(state.events);
        show(update);
      });
    },

    async answer({ step }, given) {
      try {
        const isMove = Array.isArray(given);
        await (isMove ? session.act("/moves", { step, cards: given }) : session.act(`/${given}`, { step }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(error.status === 409 ? TOO_LATE : error.message);
        await load();
      }
    },

    async afterHand(event, { context }) {
      if (event.hand_number <= Math.max(seen.hands, session.state.seen.hands)) return;
      await showSummary(context, session.state, event);
      markSeen({ hands: event.hand_number, result: false });
    },

    caughtUp(table) {
      const { state } = session;
      if (state.phase === "lobby") {
        showScreen("lobby");
      } else if (state.phase === "over") {
        showScreen("table");
        showResult(table.context, state);
        if (!seen.result && !state.seen.result && !state.watching)
          markSeen({ hands: state.sheet.length, result: true });
      } else if (state.phase === "cover" || state.seat !== revealedSeat) {
        cover(table);
      }
    },
  };
}
