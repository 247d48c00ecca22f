// Brief notices, and event handlers that show a failed request as one.

import { isFailure } from "./api.js";
import { el, find, findAll } from "./dom.js";
import { onScreenChange, topDialog } from "./screens.js";

const SHOWN_MS = 6000;

const notices = find("#notices");
/** @type {HTMLElement | undefined} */
let shown;

// A modal dialog hides the rest of the page, so the notices move into it. A table keeps a place for them.
onScreenChange(() => {
  const top = topDialog() ?? findAll(".screen:not([hidden]) [data-notices]")[0] ?? document.body;
  if (notices.parentElement !== top) top.append(notices);
});

/** @param {string} sentence */
export function notify(sentence) {
  shown?.remove();
  const notice = el("p", { class: "notice", role: "alert" }, sentence);
  notices.append(notice);
  shown = notice;
  setTimeout(() => notice.remove(), SHOWN_MS);
}

/**
 * Wrap an action so that a double tap runs it once, and a refusal is shown.
 * @param {() => Promise<unknown>} action
 */
export function userAction(action) {
  let busy = false;
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    const pressed = event instanceof SubmitEvent ? event.submitter : event?.currentTarget;
    if (pressed instanceof Element) pressed.ariaBusy = "true";
    try {
      await action();
    } catch (error) {
      if (!isFailure(error)) throw error;
      notify(error.message);
    } finally {
      busy = false;
      if (pressed instanceof Element) pressed.ariaBusy = null;
    }
  };
}

/** Run a `userAction` whenever a matching button is pressed. @param {string} selector @param {(pressed: HTMLElement) => Promise<unknown>} action */
export function onPress(selector, action) {
  for (const element of findAll(selector)) {
    element.addEventListener(
      "click",
      userAction(() => action(element)),
    );
  }
}

/** @param {string} selector @param {(form: HTMLFormElement, data: FormData) => Promise<unknown>} action */
export function onSubmit(selector, action) {
  const form = document.querySelector(selector);
  if (form instanceof HTMLFormElement)
    form.addEventListener(
      "submit",
      userAction(() => action(form, new FormData(form))),
    );
}
