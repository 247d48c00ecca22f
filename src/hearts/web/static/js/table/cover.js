// The screen that hides the cards while a shared device changes hands.

import { el, fill, find } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { avatarOf, game, nameTag } from "./game.js";
import { exchange } from "./session.js";

onPress("#reveal", () => exchange("POST", "/reveal", { whole: true }));

export function renderCover() {
  const { seat } = game.state;
  fill(find("#cover-face"), avatarOf(seat));
  fill(find("#cover-title"), el("small", {}, "Hand the device to "), nameTag(seat));
  find("#reveal").focus();
}
