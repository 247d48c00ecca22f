// Requests about one game. They go one at a time, so states arrive in order, and are retried until answered.

import { persist } from "../lib/api.js";

/** @import {State} from "../lib/types.js" */

/**
 * @param {Pick<import("./live.js").Wire, "send">} wire
 * @param {(error: Error | null) => void} onTrouble Hears of each failed try, and null once there is an answer.
 */
export function createSession(wire, onTrouble) {
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();
  /** @type {State | undefined} */
  let latest;
  /** @type {((state: State, whole: boolean) => void) | undefined} */
  let listener;
  /** The version that the waiting refresh is after, if one is waiting. @type {number | undefined} */
  let wanted;

  /** @param {() => Promise<unknown>} job */
  function inLine(job) {
    const turn = line.then(job);
    line = turn.catch(() => "the caller hears of it");
    return turn;
  }

  /** @type {typeof wire.send} */
  const insist = (...what) => persist(() => wire.send(...what), onTrouble).finally(() => onTrouble(null));

  /** @param {"GET" | "POST"} method @param {string} route @param {object | undefined} body @param {boolean} whole */
  async function exchange(method, route, body, whole) {
    const after = whole ? undefined : latest?.last_event;
    const state = await insist(method, route, { body, after });
    latest = state;
    listener?.({ ...state, events: state.events.filter(({ n }) => n > (after ?? 0)) }, after === undefined);
  }

  return {
    /** The newest state. Nothing is drawn or pressed before the first. */
    get state() {
      return /** @type {State} */ (latest);
    },

    /** A state has only its new events, unless it is `whole`. @param {typeof listener} onState */
    onState(onState) {
      listener = onState;
    },

    /** Start again from the whole state, which a POST to this route gives too. @param {string} [route] */
    load: (route) => inLine(() => exchange(route ? "POST" : "GET", route ?? "", undefined, true)),

    /** @param {string} route @param {object} [body] */
    act: (route, body) => inLine(() => exchange("POST", route, body, false)),

    /** Like `act`, for a route whose answer is of no use. @param {string} route @param {object} body */
    tell: (route, body) => inLine(() => insist("POST", route, { body })),

    /** Fetch what is new, unless this version has come by then. Many calls make one request. @param {number | null} [version] */
    async refresh(version) {
      const isWaiting = wanted !== undefined;
      wanted = Math.max(wanted ?? 0, version ?? Infinity);
      if (isWaiting) return;
      await inLine(async () => {
        const isKnown = latest && latest.version >= (wanted ?? 0);
        wanted = undefined;
        if (!isKnown) await exchange("GET", "", undefined, false);
      });
    },
  };
}

/** @typedef {ReturnType<typeof createSession>} Session */
