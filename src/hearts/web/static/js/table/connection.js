// The connection to one game. States and moves go by WebSocket, or by HTTP while the socket is down.

import { Refusal, request } from "../lib/api.js";
import { HOME, ON_DEVICE } from "../lib/host.js";
import { LANGUAGE } from "../lib/i18n.js";

/** @import {State} from "../lib/types.js" */

/**
 * @typedef {object} Listeners
 * @property {(state: State) => void} onState Its events follow the socket's last state, so some may be missing.
 * @property {(version?: number | null) => void} onChange There may be a newer state to ask for.
 * @property {(seat: number, reaction: string) => void} onReaction
 */
/** @typedef {{state: State} | {detail: string, status: number}} Reply */

const HEARTBEAT_MS = 2000;
const PING_AFTER_MS = 10_000;
const DEAD_AFTER_MS = 16_000;
const MOVE_TIMEOUT_MS = 2000;

/** @param {string} path The game's address in the API. @param {boolean} watch Whether to ask as a spectator. */
export function createConnection(path, watch) {
  /** @type {WebSocket | undefined} */
  let socket;
  let lastId = 0;
  /** Resolves the pending move. No reply means that the socket failed. @type {((reply?: Reply) => void) | undefined} */
  let settleMove;

  /** @param {WebSocket} open @param {object | undefined} body */
  async function moveBySocket(open, body) {
    /** @type {Reply | undefined} */
    const reply = await new Promise((resolve) => {
      settleMove = resolve;
      setTimeout(resolve, MOVE_TIMEOUT_MS);
      open.send(JSON.stringify({ type: "move", id: ++lastId, ...body }));
    });
    if (reply && "detail" in reply) throw new Refusal(reply.detail, reply.status);
    if (!reply) open.close();
    return reply?.state;
  }

  return {
    /**
     * Send one request, with no retry. It is safe to repeat.
     * @param {"GET" | "POST"} method
     * @param {string} route
     * @param {{body?: object, after?: number}} options With no `after`, the answer has all of the hand's events.
     * @returns {Promise<State>}
     */
    async send(method, route, { body, after }) {
      const open = route === "/moves" && socket?.readyState === WebSocket.OPEN && socket;
      const state = open && (await moveBySocket(open, body));
      const [verb, address] = watch && !route ? ["POST", `${path}/watch`] : [method, path + route];
      return state || request(verb, address + (after === undefined ? "" : `?after=${after}`), body);
    },

    /** Sockets die silently, so there is a heartbeat, and polling while none is open. @param {Listeners} listeners */
    listen({ onState, onChange, onReaction }) {
      let lastHeard = 0;

      /** @param {MessageEvent} event */
      function onMessage({ data }) {
        lastHeard = Date.now();
        const message = JSON.parse(data);
        if (message.id === lastId) settleMove?.(message);
        else if (message.type === "state") onState(message.state);
        else if (message.type === "changed") onChange(message.version);
        else if (message.type === "reaction") onReaction(message.seat, message.reaction);
      }

      function connect() {
        lastHeard = Date.now();
        socket?.close();
        socket = new WebSocket(
          `${location.origin.replace("http", "ws")}${path}/live?watch=${watch}&language=${LANGUAGE}`,
        );
        socket.addEventListener("message", onMessage);
        socket.addEventListener("close", () => {
          settleMove?.();
          onChange();
        });
      }

      function heartbeat() {
        const silence = Date.now() - lastHeard;
        if (socket?.readyState === WebSocket.CLOSED || silence > DEAD_AFTER_MS) connect();
        if (socket?.readyState !== WebSocket.OPEN) onChange();
        else if (Date.now() - lastHeard > PING_AFTER_MS) socket.send("ping");
      }

      if (ON_DEVICE) {
        // No socket reaches a service worker. Polling also starts one that was stopped as a bot thought.
        new BroadcastChannel(HOME.href).onmessage = ({ data }) =>
          path.endsWith(data.game) && onChange(data.version);
        setInterval(() => document.hidden || onChange(), HEARTBEAT_MS);
      } else {
        connect();
        setInterval(heartbeat, HEARTBEAT_MS);
      }
      for (const name of ["online", "offline"]) addEventListener(name, () => onChange());
      document.addEventListener("visibilitychange", () => document.hidden || onChange());
    },
  };
}

/** @typedef {ReturnType<typeof createConnection>} Connection */
