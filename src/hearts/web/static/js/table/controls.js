// Keyboard shortcuts and tap-to-skip, for a full-screen table.

import { find, findAll } from "../lib/dom.js";
import { topDialog } from "../lib/screens.js";
import { wakeSound } from "./sound.js";

/** @param {import("./source.js").Table} table */
export function initControls(table) {
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    Escape: () => find("#pause", HTMLDialogElement).showModal(),
    ArrowLeft: () => table.moveFocus(-1),
    ArrowRight: () => table.moveFocus(1),
    ArrowUp: () =>
      findAll("#pass, #finish, #claim, #seat-offer button, #onward")
        .find((offer) => offer.offsetParent)
        ?.focus(),
  };

  addEventListener("keydown", (event) => {
    if (topDialog() || table.context.element.hidden || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") table.skip();
    if (event.defaultPrevented || !shortcuts[event.key]) return;
    event.preventDefault();
    shortcuts[event.key]?.();
  });
  addEventListener(
    "pointerdown",
    ({ target }) =>
      target instanceof Element && !topDialog() && !target.closest(".tool, .top, .sign") && table.skip(),
  );
  wakeSound();
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, wakeSound);
}
