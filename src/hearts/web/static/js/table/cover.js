// The screen that hides the cards while a shared device changes hands.

import { el, fill, find } from "../lib/dom.js";

/** @param {import("./game.js").Game} game @param {number} seat Who is next. @param {() => void} raise */
export function renderCover(game, seat, raise) {
  fill(find("#cover-face"), game.avatarOf(seat));
  fill(find("#cover-title"), el("small", {}, "Hand the device to "), game.nameTag(seat));
  find("#cover-title").classList.toggle("is-long", game.nameOf(seat).length > 12);
  if (!find("#cover").hidden) return;
  raise();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#reveal").focus();
}
