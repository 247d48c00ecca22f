// The home page as a static host gives it. It installs the edition, and a tap made meanwhile waits for that.

import { isFailure } from "../lib/api.js";
import { button, el, fill, find } from "../lib/dom.js";
import { HOME } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { install } from "./worker.js";

const place = find("#installing");
let isTouched = false;
/** @type {string | undefined} */
let wanted;

/** @param {MouseEvent} event */
function holdLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  link.ariaBusy = "true";
  wanted = link.href;
}

async function begin() {
  try {
    await install(HOME, place);
  } catch (error) {
    if (!isFailure(error)) throw error;
    fill(place, el("p", { role: "alert" }, error.message), button(t("Try again"), begin, "button small"));
    return;
  }
  removeEventListener("click", holdLink);
  // A forced reload also comes here, and its page has no worker.
  if (wanted) location.assign(wanted);
  else if (!isTouched || !navigator.serviceWorker.controller)
    location.replace(`${HOME}index.html${location.search}`);
}

// This page was drawn for nobody in particular.
find("#shared [name=players]", HTMLInputElement).value = "";
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (isTouched = true));
addEventListener("click", holdLink);
begin();
