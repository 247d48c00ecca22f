// Modal dialogs. Those made by `openPanel` are removed on closing, so no hidden card stays in the page.

import { icon } from "./art.js";
import { button, el, findAll } from "./dom.js";
import { t, tc } from "./i18n.js";
import "./input-lock.js";

/** @import {Content} from "./dom.js" */

let panelsMade = 0;

/**
 * @param {object} panel
 * @param {Content} panel.title
 * @param {Content} panel.body
 * @param {Content} [panel.crest] A picture beside the title.
 * @param {HTMLElement[]} [panel.actions] The first one takes the focus.
 * @param {string} [panel.kind] A class for styling.
 * @param {boolean} [panel.closable] If not, Escape leaves it open, and only `close` with a value ends it.
 */
export function openPanel({ title, body, crest, actions = [], kind = "", closable = true }) {
  const id = `panel-${++panelsMade}`;
  const close = button(icon("close"), () => dialog.close(), "close");
  close.setAttribute("aria-label", tc("button", "Close"));
  actions[0]?.setAttribute("autofocus", "");
  const dialog = el(
    "dialog",
    { class: `panel ${kind}`, "aria-labelledby": id, "aria-describedby": `${id}-body` },
    el("header", {}, crest, el("h2", { id }, title), closable && close),
    el("div", { class: "panel-body", id: `${id}-body`, tabindex: 0 }, body),
    actions.length > 0 && el("footer", {}, actions),
  );
  // Not every browser supports `closedby`, so an unclosable dialog reopens itself.
  dialog.addEventListener("close", () =>
    closable || dialog.returnValue ? dialog.remove() : dialog.showModal(),
  );
  if (closable) closeOnBackdrop(dialog);
  else dialog.setAttribute("closedby", "none");
  document.body.append(dialog);
  dialog.showModal();
  // With large text, the focused button may be a long way below the title.
  dialog.scrollTop = 0;
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function closed(dialog) {
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => dialog.open || resolve(dialog.returnValue)),
  );
}

/** @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
}

/** Make the dialogs in the template work: a button with `data-opens` shows the one with that id. */
export function initPanels() {
  for (const dialog of document.querySelectorAll("dialog")) {
    closeOnBackdrop(dialog);
    for (const close of findAll("[data-closes]", dialog))
      close.addEventListener("click", () => dialog.close());
    for (const opener of findAll(`[data-opens="${dialog.id}"]`)) {
      opener.addEventListener("click", () => dialog.showModal());
    }
  }
}

/** Ask before something that can't be undone. @param {Content} title @param {string} sentence @param {string} verb */
export async function confirmed(title, sentence, verb, look = "danger") {
  const keep = button(t("Cancel"), () => dialog.close());
  const go = button(verb, () => dialog.close("yes"), `button ${look}`);
  const dialog = openPanel({ title, body: el("p", {}, sentence), actions: [keep, go] });
  return (await closed(dialog)) === "yes";
}
