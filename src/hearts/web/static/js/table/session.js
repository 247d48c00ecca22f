// Requests about this game. They go one at a time, so states arrive in order, and are retried until answered.

import { Refusal, request, sleep } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { game } from "./game.js";

/** @import {State} from "../lib/types.js" */
/** @typedef {{body?: object, whole?: boolean}} Options `whole` asks for all of the hand's events, not just new ones. */

const LONGEST_RETRY_MS = 3000;
const OFFLINE = "Connection lost. Your game is saved. Trying again…";

/** @type {Promise<unknown>} */
let line = Promise.resolve();
/** @type {(state: State, whole: boolean) => void} */
let deliver;
/** The version that the waiting refresh is after, if one is waiting. @type {number | undefined} */
let wanted;

/** @param {typeof deliver} listener */
export function onState(listener) {
  deliver = listener;
}

/** @param {"GET" | "POST"} method @param {string} route @param {Options} [options] */
export function exchange(method, route, options) {
  return inLine(() => send(method, route, options));
}

/** Fetch what is new, unless this version has come by then. Many calls make one request. @param {number | null} [version] */
export async function refresh(version) {
  const isWaiting = wanted !== undefined;
  wanted = Math.max(wanted ?? 0, version ?? Infinity);
  if (isWaiting) return;
  await inLine(async () => {
    const isKnown = game.state.version >= (wanted ?? 0);
    wanted = undefined;
    if (!isKnown) await send("GET", "");
  });
}

/** @param {() => Promise<void>} job */
function inLine(job) {
  const turn = line.then(job);
  line = turn.catch(() => "the caller hears of it");
  return turn;
}

/** @param {string} method @param {string} route @param {Options} [options] */
async function send(method, route, { body, whole = false } = {}) {
  const query = whole ? "" : `?after=${game.state.last_event}`;
  deliver(await insist(method, game.path + route + query, body), whole);
}

/** Sending a move twice is harmless, so a lost answer needs no special care. @param {string} method @param {string} path @param {object} [body] */
async function insist(method, path, body) {
  const banner = find("#offline");
  try {
    for (let delay = 300; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
      try {
        return await request(method, path, body);
      } catch (error) {
        if (error instanceof Refusal && error.status < 500) throw error;
        find("#offline span").textContent = error instanceof Refusal ? error.message : OFFLINE;
      }
      banner.hidden = false;
      await sleep(delay);
    }
  } finally {
    banner.hidden = true;
  }
}
