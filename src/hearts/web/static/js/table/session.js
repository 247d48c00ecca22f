// Requests about one game. They go one at a time and are retried until answered.
// Whichever way a state comes, its events are passed on once each and in order.

import { retry } from "../lib/api.js";

/** @import {State} from "../lib/types.js" */

/**
 * @param {Pick<import("./connection.js").Connection, "send">} connection
 * @param {(error: Error | null) => void} onFailure Called with each failed try, and with null once there is an answer.
 */
export function createSession(connection, onFailure) {
  /** @type {Promise<unknown>} */
  let pending = Promise.resolve();
  /** @type {State | undefined} */
  let latest;
  /** @type {((state: State, whole: boolean) => void)[]} */
  const listeners = [];
  /** The version that the queued refresh needs, if one is queued. @type {number | undefined} */
  let wanted;

  /** @param {() => Promise<unknown>} job */
  function enqueue(job) {
    const done = pending.then(job);
    pending = done.catch(() => "the caller hears of it");
    return done;
  }

  /** @type {typeof connection.send} */
  const send = (...what) => retry(() => connection.send(...what), onFailure).finally(() => onFailure(null));

  /** Pass on what is new in a state, however it came. False means that events before it were missed. @param {State} state */
  function accept(state) {
    if (!latest || state.version < latest.version) return true;
    const known = latest.last_event;
    const events = state.events.filter(({ n }) => n > known);
    if (events.length < state.last_event - known) return false;
    latest = state;
    for (const listener of listeners) listener({ ...state, events }, false);
    return true;
  }

  /** @param {"GET" | "POST"} method @param {string} route @param {object} [body] */
  async function exchange(method, route, body) {
    const after = latest?.last_event;
    if (!accept(await send(method, route, { body, after }))) accept(await send("GET", "", { after }));
  }

  /** Start afresh from a whole state. @param {State} state */
  function begin(state) {
    latest = state;
    for (const listener of listeners) listener(state, true);
  }

  /** @param {string} [route] */
  async function load(route) {
    const state = await send(route ? "POST" : "GET", route ?? "", {});
    const wasOvertaken = latest && latest.version > state.version;
    begin(state);
    if (wasOvertaken) await exchange("GET", "");
  }

  /** Fetch what is new, unless this version has come by then. Many calls make one request. @param {number | null} [version] */
  async function refresh(version) {
    const isWaiting = wanted !== undefined;
    wanted = Math.max(wanted ?? 0, version ?? Infinity);
    if (isWaiting) return;
    await enqueue(async () => {
      const isKnown = latest && latest.version >= (wanted ?? 0);
      wanted = undefined;
      if (!isKnown) await exchange("GET", "");
    });
  }

  return {
    /** The newest state. Undefined until the first load. */
    get state() {
      return /** @type {State} */ (latest);
    },

    /** A state has only its new events, unless it is `whole`. @param {(typeof listeners)[number]} listener */
    onState(listener) {
      listeners.push(listener);
    },

    /** Reload the whole state, by a POST to this route if one is given. @param {string} [route] */
    load: (route) => enqueue(() => load(route)),

    /** @param {string} route @param {object} [body] */
    act: (route, body) => enqueue(() => exchange("POST", route, body)),

    /** Like `act`, but the answer is ignored. @param {string} route @param {object} body */
    tell: (route, body) => enqueue(() => send("POST", route, { body })),

    /** Run a job in the request queue. Later requests wait for it. */
    enqueue,

    /** Resolves once every request so far has its answer. */
    answered: () => pending,

    begin,
    refresh,

    /** Take a state that the server pushed. @param {State} state */
    receive: async (state) => accept(state) || refresh(state.version),
  };
}

/** @typedef {ReturnType<typeof createSession>} Session */
