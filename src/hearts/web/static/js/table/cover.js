// The screen that hides the cards while a shared device changes hands.

import { el, fill, find } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";

/** @param {import("./context.js").Context} context @param {number} seat Who is next. @param {() => void} raise */
export function renderCover(context, seat, raise) {
  fill(find("#cover-face"), context.avatarOf(seat));
  const title = rich(t("[Hand the device to] {name}"), { name: context.nameTag(seat) }, (words) =>
    el("small", {}, words),
  );
  fill(find("#cover-title"), title);
  find("#cover-title").classList.toggle("is-long", context.nameOf(seat).length > 12);
  if (!find("#cover").hidden) return;
  raise();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // With the focus on the button, the last person's second Enter would lift the cover.
  find("#cover-title").focus();
}
