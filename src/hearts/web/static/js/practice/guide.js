// The panel under the table in which Olwen, the guide, speaks, and its button to continue.

import { icon } from "../lib/art.js";
import { fill, find } from "../lib/dom.js";
import { avatar } from "../lib/players.js";
import { topDialog } from "../lib/screens.js";

/** @import {Content} from "../lib/dom.js" */

/** @type {Record<"task" | "right" | "wrong", import("../lib/players.js").Mood>} */
const MOODS = { task: "idle", right: "pleased", wrong: "thinking" };

const onward = find("#onward");

/** @param {keyof typeof MOODS} tone @param {Content} words @param {import("../lib/players.js").Mood} [mood] */
export function say(tone, words, mood = MOODS[tone]) {
  find("#guide").dataset.tone = tone;
  fill(find("#guide-face"), avatar([{ name: "Olwen", character: "olwen" }], 0, mood));
  fill(find("#speech"), words);
}

/** Resolves when the button is pressed. @param {string} label */
export async function offer(label, iconName = "chevron-right") {
  fill(onward, label, icon(iconName)).hidden = false;
  if (!topDialog()) onward.focus();
  await new Promise((resolve) => onward.addEventListener("click", resolve, { once: true }));
  onward.hidden = true;
  // Toggling `hidden` counts as a screen change, so the input lock ignores a second press.
  for (const isHidden of [true, false]) find("#table").hidden = isHidden;
}
