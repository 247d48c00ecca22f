// What every page away from the table needs.

import { findAll, setVariables } from "../lib/dom.js";
import { initPanels } from "../lib/panel.js";
import { initSettings } from "../lib/settings.js";

initPanels();
initSettings();

// The content security policy forbids style attributes, so templates give a bar's length as data.
for (const bar of findAll("[data-share]")) setVariables(bar, { share: bar.dataset.share ?? 0 });

// Select a field's text on focus, so that typing replaces a suggested name.
for (const field of document.querySelectorAll("input[type=text]")) {
  field.addEventListener("focus", () => field instanceof HTMLInputElement && field.select());
}

// A page restored by the back button would list games and scores as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
