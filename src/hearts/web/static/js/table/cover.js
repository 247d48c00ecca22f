// The screen that hides the cards while a shared device changes hands.

import { el, fill, find } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { avatarOf, game, nameTag } from "./game.js";
import { exchange } from "./session.js";

onPress("#reveal", () => exchange("POST", "/reveal", { whole: true }));

/** @param {boolean} isRising Whether the cover has only now gone up. */
export function renderCover(isRising) {
  const { seat, players } = game.state;
  fill(find("#cover-face"), avatarOf(seat));
  fill(find("#cover-title"), el("small", {}, "Hand the device to "), nameTag(seat));
  find("#cover-title").classList.toggle("is-long", players[seat].name.length > 12);
  if (!isRising) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#reveal").focus();
}
