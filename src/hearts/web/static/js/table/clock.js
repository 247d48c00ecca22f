// Every animation and delay at the table runs here, so that one switch pauses or hurries them all.

import { settings } from "../lib/settings.js";

const FAST = 0.45;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Animation>} */
const running = new Set();
/** @type {Animation | undefined} */
let skippable;
let paused = false;
let hurried = false;

/** @param {boolean} value */
export function setPaused(value) {
  paused = value;
  document.body.classList.toggle("is-paused", paused);
  for (const animation of running) {
    if (paused) animation.pause();
    else if (animation.playState === "paused") animation.play();
  }
}

/** While hurried, everything happens at once. @param {boolean} value */
export function setHurried(value) {
  hurried = value;
}

export const isHurried = () => hurried;

/** @param {number} milliseconds */
const paced = (milliseconds) => milliseconds * (settings.speed === "fast" ? FAST : 1);

/** @param {Animation} animation */
async function track(animation) {
  running.add(animation);
  if (paused) animation.pause();
  await animation.finished.catch(() => "cancelled");
  running.delete(animation);
}

/** @param {number} milliseconds */
function timer(milliseconds) {
  const animation = new Animation(new KeyframeEffect(null, null, milliseconds));
  animation.play();
  return animation;
}

/** A delay that the speed setting doesn't shorten. @param {number} milliseconds */
export const hold = (milliseconds) => track(timer(milliseconds));

/** @param {number} milliseconds */
export async function wait(milliseconds) {
  if (!hurried) await hold(paced(milliseconds));
}

/** A delay that a tap cuts short. @param {number} milliseconds */
export async function linger(milliseconds) {
  if (hurried) return;
  skippable = timer(paced(milliseconds));
  await track(skippable);
}

export function skip() {
  if (!paused) skippable?.finish();
}

/**
 * With reduced motion, nothing travels and only the fades remain.
 * @param {Element} element
 * @param {{transform?: string, opacity?: number, offset?: number}[]} frames
 * @param {number} milliseconds
 * @param {number} [delay]
 */
export async function animate(element, frames, milliseconds, delay = 0) {
  if (hurried) return;
  const kept = reducedMotion.matches ? frames.map(({ transform: _, ...still }) => still) : frames;
  if (reducedMotion.matches && !kept.some((frame) => "opacity" in frame)) return;
  const timing = { duration: paced(milliseconds), delay: paced(delay), easing: "cubic-bezier(.25,.7,.3,1)" };
  await track(element.animate(kept, { ...timing, fill: "backwards" }));
}
