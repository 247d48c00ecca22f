// The aids that remember the cards for a player. They follow the table's picture, so they never run ahead of it.

import { find } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { renderCounter, showCount } from "./counter.js";
import { everyTrick } from "./tricks.js";

/** @param {import("../table/game.js").Game} game */
export function createAids(game) {
  const strip = find("#counter");

  function render() {
    strip.hidden = !settings.counter;
    if (settings.counter) renderCounter(strip, game);
  }

  game.element.addEventListener("picture", render);
  strip.addEventListener("click", () => showCount(game));
  return {
    render,
    everyTrick: () => (settings.all_tricks && game.picture.tricks.length > 0 ? everyTrick(game) : undefined),
  };
}
