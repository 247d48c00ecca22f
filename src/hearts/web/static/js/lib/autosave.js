// Forms of checkboxes and radio buttons that are saved as they change. A control's default is its saved
// value, so resetting the form puts back whatever could not be saved.

import { isFailure, Refusal } from "./api.js";
import { t } from "./i18n.js";
import { notify } from "./notice.js";

const PUT_BACK = t("That wasn't saved, so it has been put back.");

/** @param {HTMLInputElement} input */
export const inputValue = (input) => (input.type === "checkbox" ? input.checked : input.value);

/**
 * @param {HTMLFormElement} form
 * @param {(change: Record<string, string | boolean>) => Promise<unknown>} save
 * @param {() => void} [onChange] Called on each change, and again once it is saved or put back.
 */
export function autosave(form, save, onChange) {
  // One at a time, so that the last choice is the one that stays.
  let pending = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const change = { [target.name]: inputValue(target) };
    const group = [...form.querySelectorAll("input")].filter(({ name }) => name === target.name);
    const wasChecked = group.map(({ checked }) => checked);
    form.ariaBusy = "true";
    onChange?.();
    const done = pending.then(async () => {
      try {
        await save(change);
        for (const [index, input] of group.entries()) input.defaultChecked = wasChecked[index];
      } catch (error) {
        if (!isFailure(error)) throw error;
        const why = error instanceof Refusal ? error.message : t("Check your connection.");
        notify(`${PUT_BACK} ${why}`);
      }
      if (pending !== done) return;
      form.ariaBusy = null;
      form.reset();
      onChange?.();
    });
    pending = done;
  });
}
