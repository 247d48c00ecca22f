// Settings live on the profile, because Safari purges what scripts store.

import { request } from "./api.js";
import { choiceOf, saveChoices } from "./choices.js";
import { find } from "./dom.js";

/** @import {Settings} from "./types.js" */

/** @type {Settings} */
export const settings = JSON.parse(find("#settings-data").textContent ?? "");

/** @param {Partial<Settings>} change */
export const saveSettings = (change) => request("PATCH", "/api/me", { settings: change });

/** The settings follow their form. @param {() => void} [onChange] */
export function wireSettings(onChange) {
  const form = find("#settings form", HTMLFormElement);
  saveChoices(form, saveSettings, () => {
    for (const input of form.querySelectorAll("input")) {
      if (input.type === "checkbox" || input.checked)
        Object.assign(settings, { [input.name]: choiceOf(input) });
    }
    document.body.classList.toggle("four-colour", settings.four_colour);
    onChange?.();
  });
}
