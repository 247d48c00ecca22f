// Settings live on the profile, because Safari purges what scripts store.

import { request } from "./api.js";
import { useSpriteFile } from "./art.js";
import { autosave, inputValue } from "./autosave.js";
import { find } from "./dom.js";

/** @import {Settings} from "./types.js" */

/** @type {Settings} */
export const settings = JSON.parse(find("#settings-data").textContent ?? "");

/** @param {Partial<Settings>} change */
export async function saveSettings(change) {
  await request("PATCH", "/api/me", { settings: change });
  if (change.language) location.reload();
}

/** A stylesheet with `data-settings` is fetched and used only while one of those is on. */
function restyle() {
  document.body.classList.toggle("four-colour", settings.four_colour);
  useSpriteFile("deck", settings.easy_to_see ? "large-deck" : "deck");
  for (const link of document.querySelectorAll("link")) {
    const names = /** @type {(keyof Settings)[] | undefined} */ (link.dataset.settings?.split(" "));
    if (names) link.disabled = !names.some((name) => settings[name]);
  }
}

/** Apply and save each change to the settings form. @param {() => void} [onChange] */
export function initSettings(onChange) {
  const form = find("#settings form", HTMLFormElement);
  autosave(form, saveSettings, () => {
    for (const input of form.querySelectorAll("input")) {
      if (input.type === "checkbox" || input.checked)
        Object.assign(settings, { [input.name]: inputValue(input) });
    }
    restyle();
    onChange?.();
  });
}

restyle();
