// The card counter and the list of tricks. They read the model, so they never run ahead of the screen.

import { find } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { renderCounter, showCount } from "./counter.js";
import { everyTrick } from "./tricks.js";

/** @param {import("../table/context.js").Context} context */
export function createAids(context) {
  const strip = find("#counter");

  function render() {
    strip.hidden = !settings.counter;
    if (settings.counter) renderCounter(strip, context);
  }

  context.element.addEventListener("model", render);
  strip.addEventListener("click", () => showCount(context));
  return {
    render,
    everyTrick: () =>
      settings.all_tricks && context.model.tricks.length > 0 ? everyTrick(context) : undefined,
  };
}
