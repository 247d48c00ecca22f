// Hears from the server when the game changes. Sockets die silently, so there is a heartbeat, and polling.

import { game } from "./game.js";

const BEAT_MS = 2000;
const PING_AFTER_MS = 10_000;
const DEAD_AFTER_MS = 16_000;

/** @param {(version?: number | null) => void} onChange @param {(seat: number, reaction: string) => void} onReaction */
export function listen(onChange, onReaction) {
  /** @type {WebSocket} */
  let socket;
  let lastHeard = 0;

  function connect() {
    lastHeard = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${game.path}/live`);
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
}
