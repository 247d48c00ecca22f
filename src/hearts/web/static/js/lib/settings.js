// Settings live on the profile, because Safari purges what scripts store.

import { request } from "./api.js";
import { find } from "./dom.js";
import { attempt } from "./notice.js";

/** @import {Settings} from "./types.js" */

/** @type {Settings} */
export const settings = JSON.parse(find("#settings-data").textContent ?? "");

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  document.body.classList.toggle("four-colour", settings.four_colour);
  return request("PATCH", "/api/me", { settings: change });
}

/** Save each control of the settings form as it changes. @param {() => void} [onChange] */
export function wireSettings(onChange) {
  find("#settings form").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    attempt(() => changeSettings({ [target.name]: value }))();
    onChange?.();
  });
}
