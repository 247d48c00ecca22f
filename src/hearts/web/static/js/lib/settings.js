// Settings live on the profile, because Safari purges what scripts store.

import { request, retry } from "./api.js";
import { loadSprites, useSpriteFile } from "./art.js";
import { autosave, inputValue } from "./autosave.js";
import { find, findAll } from "./dom.js";
import { LANGUAGE } from "./i18n.js";
import { letterPage } from "./letters.js";
import "./offline-page.js";

/** @import {Settings} from "./types.js" */

/** @type {Settings} */
export const settings = JSON.parse(find("#settings-data").textContent ?? "");

/** @param {Partial<Settings>} change */
export async function saveSettings(change) {
  await request("PATCH", "/api/me", { settings: change });
  if (change.language || change.courts) location.reload();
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

/** A link with `?lang=` sets the language. The server has already followed it for this page. */
async function keepLinkedLanguage() {
  const address = new URL(location.href);
  if (!address.searchParams.get("lang")?.toLowerCase().startsWith(LANGUAGE)) return;
  for (const choice of findAll("#settings [name=language]"))
    choice.toggleAttribute("checked", choice.getAttribute("value") === LANGUAGE);
  await retry(() => request("PATCH", "/api/me", { settings: { language: LANGUAGE } }));
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address.pathname + address.search + location.hash);
}

restyle();
letterPage(document.body);
if (document.querySelector(".card")) loadSprites("deck");
keepLinkedLanguage();
