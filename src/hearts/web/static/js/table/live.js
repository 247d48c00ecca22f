// The wire to one game: requests over HTTP, and a socket that says when to ask again.

import { request } from "../lib/api.js";

/** @import {State} from "../lib/types.js" */

const BEAT_MS = 2000;
const PING_AFTER_MS = 10_000;
const DEAD_AFTER_MS = 16_000;

/** @param {string} path The game's address in the API. */
export function createWire(path) {
  return {
    /**
     * One try, which is harmless to repeat.
     * @param {"GET" | "POST"} method
     * @param {string} route
     * @param {{body?: object, after?: number}} options With no `after`, the answer has all of the hand's events.
     * @returns {Promise<State>}
     */
    send: (method, route, { body, after }) =>
      request(method, path + route + (after === undefined ? "" : `?after=${after}`), body),

    /**
     * Sockets die silently, so there is a heartbeat, and polling while none is open.
     * @param {(version?: number | null) => void} onChange
     * @param {(seat: number, reaction: string) => void} onReaction
     */
    listen(onChange, onReaction) {
      /** @type {WebSocket} */
      let socket;
      let lastHeard = 0;

      function connect() {
        lastHeard = Date.now();
        socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/live`);
        socket.addEventListener("close", () => onChange());
        socket.addEventListener("message", ({ data }) => {
          lastHeard = Date.now();
          const message = JSON.parse(data);
          if (message.type === "changed") onChange(message.version);
          if (message.type === "reaction") onReaction(message.seat, message.reaction);
        });
      }

      function beat() {
        const silence = Date.now() - lastHeard;
        if (socket.readyState === WebSocket.CLOSED || silence > DEAD_AFTER_MS) {
          socket.close();
          connect();
        }
        if (socket.readyState !== WebSocket.OPEN) onChange();
        else if (silence > PING_AFTER_MS) socket.send("ping");
      }

      connect();
      setInterval(beat, BEAT_MS);
      for (const name of ["online", "offline"]) addEventListener(name, () => onChange());
      document.addEventListener("visibilitychange", () => document.hidden || onChange());
    },
  };
}

/** @typedef {ReturnType<typeof createWire>} Wire */
