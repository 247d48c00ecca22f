// Seconds that count down by themselves. The server gives time left, so a wrong clock on a phone does no harm.

import { el, findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const TICK_MS = 250;

/** @param {number} seconds */
export const deadlineIn = (seconds) => performance.now() + 1000 * seconds;

/** @param {number} deadline */
export const secondsTo = (deadline) => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));

/** @param {() => void} listener */
export const onTick = (listener) => setInterval(listener, TICK_MS);

/** @param {HTMLElement} element */
function draw(element) {
  const words = t("{seconds}\u00a0s", { seconds: secondsTo(Number(element.dataset.until)) });
  if (element.textContent !== words) element.textContent = words;
  return element;
}

/** @param {number} seconds */
export const countdown = (seconds) => draw(el("span", { role: "timer", "data-until": deadlineIn(seconds) }));

onTick(() => findAll("[data-until]").forEach(draw));
