// What every page away from the table needs.

import { findAll, setVariables } from "../lib/dom.js";
import { LOCALE } from "../lib/i18n.js";
import { initPanels } from "../lib/panel.js";
import { initSettings } from "../lib/settings.js";

initPanels();
initSettings();

// The content security policy forbids style attributes, so templates give a bar's length as data.
for (const bar of findAll("[data-share]")) setVariables(bar, { share: bar.dataset.share ?? 0 });

for (const time of findAll("[data-at]")) {
  const when = new Date(1000 * Number(time.dataset.at));
  const clock = "clock" in time.dataset && /** @type {const} */ ({ hour: "numeric", minute: "numeric" });
  time.textContent = when.toLocaleString(LOCALE, { day: "numeric", month: "short", ...clock });
}

// Select a field's text on focus, so that typing replaces a suggested name.
for (const field of document.querySelectorAll("input[type=text]")) {
  field.addEventListener("focus", () => field instanceof HTMLInputElement && field.select());
}

// A page restored by the back button would list games and scores as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
