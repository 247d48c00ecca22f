// The board as the address and the history hold it, with what the server says of its position.

import { Refusal, request, retry } from "../lib/api.js";
import { rooted } from "../lib/host.js";
import { notify } from "../lib/notice.js";
import { addressOf, positionOf, readAddress } from "./address.js";

/** @import {BoardPosition, BoardState} from "../lib/types.js" */
/** @import {Board} from "./address.js" */

/** @typedef {{board: Board, state?: BoardState, refusal?: string}} Shown There is no state until there is a position. */

const MOST_UNDONE = 100;
/** Safari refuses more than 100 changes of address in 10 s. */
const ADDRESS_MS = 120;

/** @param {string} address */
const boardAt = (address) => readAddress(new URL(address, location.href).search);

/**
 * @param {(shown: Shown) => void} render
 * @param {Board} [given] A challenge's cards. They are kept out of the address, which would give them away.
 */
export function createSession(render, given) {
  /** @type {Shown} */
  let shown = { board: boardAt(given ? (history.state?.address ?? addressOf(given)) : location.href) };
  /** The addresses before each edit. They are kept in the history, so Undo outlasts a reload. @type {string[]} */
  let earlier = history.state?.earlier ?? [];
  /** @type {Map<string, BoardState>} */
  const states = new Map();
  let [queue, writtenAt, timer] = [Promise.resolve(), -Infinity, 0];

  /** @param {BoardPosition} position @returns {Promise<BoardState>} */
  async function stateOf(position) {
    const key = JSON.stringify(position);
    const ask = () => request("POST", "/api/board", position);
    const state = states.get(key) ?? (await retry(ask, (error) => notify(error.message)));
    states.set(key, state);
    return state;
  }

  /** @param {Board} board */
  function remember(board) {
    const write = () => {
      writtenAt = performance.now();
      const address = addressOf(board);
      history.replaceState({ earlier, address }, "", given ? null : rooted(address));
    };
    clearTimeout(timer);
    const wait = writtenAt + ADDRESS_MS - performance.now();
    if (wait > 0) timer = setTimeout(write, wait);
    else write();
  }

  /** @param {Board} board */
  async function show(board) {
    remember(board);
    const position = positionOf(board);
    try {
      shown = { board, state: position ? await stateOf(position) : undefined };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shown = { board, refusal: error.message };
    }
    render(shown);
  }

  /** Each change waits for the one before it, so that quick taps on a slow link all count. @param {(shown: Shown) => Board | undefined} change */
  function go(change) {
    const step = async () => {
      const board = change(shown);
      if (board) await show(board);
    };
    queue = queue.then(step).catch(reportError);
    return queue;
  }

  return {
    stateOf,
    /** For a change that only looks elsewhere. */
    go,
    get shown() {
      return shown;
    },
    get canUndo() {
      return earlier.length > 0;
    },
    /** For a change that Undo takes back. @param {Parameters<typeof go>[0]} change */
    edit: (change) =>
      go((now) => {
        const board = change(now);
        if (board) earlier = [...earlier, addressOf(now.board)].slice(-MOST_UNDONE);
        return board;
      }),
    undo: () =>
      go(() => {
        const address = earlier.pop();
        return address === undefined ? undefined : boardAt(address);
      }),
  };
}

/** @typedef {ReturnType<typeof createSession>} Session */
