// A tap or key meant for one screen must not press a button on the next. So a new screen ignores presses
// until the player has paused for a moment, and a held key is always ignored.

import { onScreenChange } from "./screens.js";

/** Nobody reads a new screen and presses something on it sooner than this. */
const LOCK_MS = 400;
/** Presses in one place, each within this of the last, are a burst. Only a pause this long ends it. */
const BURST_MS = 900;
const SAME_PLACE_PX = 48;

const root = document.documentElement;
const timer = new Animation(new KeyframeEffect(null, null));

/** The latest press. A link that led to this page counts as one. */
let last = document.referrer ? { at: -Infinity, x: 0, y: 0, isBurst: false } : undefined;
let isOnKeys = false;

/** Whether the keyboard was used more recently than a pointer. */
export const usesKeys = () => isOnKeys;

const isLocked = () => "settling" in root.dataset;

/** @param {"" | "pressed"} look */
function lock(look) {
  if (!last) return;
  const isBurst = last.isBurst && performance.now() - last.at < BURST_MS;
  root.dataset.settling = look;
  timer.effect?.updateTiming({ duration: isBurst ? BURST_MS : LOCK_MS });
  timer.currentTime = 0;
  timer.play();
}

function unlock() {
  delete root.dataset.settling;
}

/** @param {number} x @param {number} y */
function press(x, y) {
  const at = performance.now();
  const isNear = last !== undefined && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
  last = { at, x, y, isBurst: isNear && at - (last?.at ?? 0) < BURST_MS };
  if (isLocked()) lock("pressed");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  const isOnButton = target instanceof Element && target.matches("button, a, summary");
  isOnKeys = true;
  if (key === "Enter" || (key === " " && isOnButton)) {
    press(-SAME_PLACE_PX, -SAME_PLACE_PX);
    if (repeat || isLocked()) event.preventDefault();
  } else if (key === "Escape" && repeat) {
    event.preventDefault();
  } else if (key !== " " && !repeat) {
    // Whoever types or moves the focus has seen the new screen.
    last = { at: -Infinity, x: 0, y: 0, isBurst: false };
    unlock();
  }
}

/** @param {PointerEvent} event */
function onPointer({ x, y }) {
  isOnKeys = false;
  press(x, y);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!isLocked()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("keydown", onKey, true);
addEventListener("pointerdown", onPointer, true);
addEventListener("click", onClick, true);
addEventListener("input", unlock, true);
timer.addEventListener("finish", () => timer.playState === "finished" && unlock());
onScreenChange(() => lock(""));
if (performance.now() < LOCK_MS) lock("");
