// Every animation and delay at a table runs on its timeline, so that one switch pauses or hurries them all.

import { settings } from "../lib/settings.js";

const PACES = { slow: 1.8, normal: 1, fast: 0.45 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} milliseconds */
const paced = (milliseconds) => milliseconds * PACES[settings.speed];

/** @param {number} milliseconds */
function timer(milliseconds) {
  const animation = new Animation(new KeyframeEffect(null, null, milliseconds));
  animation.play();
  return animation;
}

/** @param {HTMLElement} table */
export function createTimeline(table) {
  /** @type {Set<Animation>} */
  const running = new Set();
  /** @type {Animation | undefined} */
  let skippable;
  let paused = false;
  let hurried = false;

  /** @param {Animation} animation */
  async function track(animation) {
    running.add(animation);
    if (paused) animation.pause();
    await animation.finished.catch(() => "cancelled");
    running.delete(animation);
  }

  return {
    /** @param {boolean} value */
    setPaused(value) {
      paused = value;
      table.classList.toggle("is-paused", paused);
      for (const animation of running) {
        if (paused) animation.pause();
        else if (animation.playState === "paused") animation.play();
      }
    },

    /** While hurried, everything happens at once. @param {boolean} value */
    setHurried(value) {
      hurried = value;
    },

    isHurried: () => hurried,

    /** A delay that the speed setting doesn't shorten. @param {number} milliseconds */
    waitFixed: (milliseconds) => track(timer(milliseconds)),

    /** @param {number} milliseconds */
    async wait(milliseconds) {
      if (!hurried) await track(timer(paced(milliseconds)));
    },

    /** A delay that a tap cuts short. It may be endless. @param {number} milliseconds */
    async waitSkippable(milliseconds) {
      if (hurried) return;
      skippable = timer(paced(milliseconds));
      await track(skippable);
    },

    skip: () => skippable?.cancel(),

    /**
     * With reduced motion, nothing travels and only the fades remain.
     * @param {Element} element
     * @param {{transform?: string, opacity?: number, offset?: number}[]} frames
     * @param {number} milliseconds
     * @param {number} [delay]
     */
    async animate(element, frames, milliseconds, delay = 0) {
      if (hurried) return;
      const kept = reducedMotion.matches ? frames.map(({ transform: _, ...still }) => still) : frames;
      if (reducedMotion.matches && !kept.some((frame) => "opacity" in frame)) return;
      const timing = {
        duration: paced(milliseconds),
        delay: paced(delay),
        easing: "cubic-bezier(.25,.7,.3,1)",
      };
      await track(element.animate(kept, { ...timing, fill: "backwards" }));
    },
  };
}
