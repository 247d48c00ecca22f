// The form that sets a game's level, target and house rules, and whether it is rated.

import { Refusal } from "./api.js";
import { el, fill, find } from "./dom.js";
import { rich, series, t, tc } from "./i18n.js";

/** @typedef {{level?: unknown, rated?: boolean, target: number | null, rules: Record<string, boolean>}} Options */

const STORAGE_KEY = "hearts-solo";

/** @param {HTMLFormElement} form */
const otherTarget = (form) => find("[name=other_target]", HTMLInputElement, form);

/** A typed target that is out of range is refused. @param {HTMLFormElement} form @returns {Options} */
export function readOptions(form) {
  const data = new FormData(form);
  const { value, dataset } = otherTarget(form);
  const target = Number(value.trim() || data.get("target"));
  if (!Number.isInteger(target) || target < Number(dataset.least) || target > Number(dataset.most)) {
    for (const details of form.querySelectorAll("details")) details.open = true;
    const range = { least: Number(dataset.least), most: Number(dataset.most) };
    throw new Refusal(t("A match's target is a whole number from {least} to {most}.", range), 422);
  }
  return {
    level: data.get("level") ?? undefined,
    rated: data.has("rated") || undefined,
    target,
    rules: Object.fromEntries(data.getAll("rules").map((name) => [name, true])),
  };
}

/** Set the form's values, except while one is being typed or saved. @param {HTMLFormElement} form @param {Options} options */
export function writeOptions(form, { level, rated, target, rules }) {
  const other = otherTarget(form);
  const isTyping = other === document.activeElement && other.value !== other.defaultValue;
  const inputs = [...form.querySelectorAll("input")];
  const isOffered = inputs.some(({ name, value }) => name === "level" && value === level);
  for (const input of inputs) {
    if (input.name === "level" && isOffered) input.defaultChecked = input.value === level;
    if (input.name === "target") input.defaultChecked = input.value === String(target);
    if (input.name === "rated") input.defaultChecked = Boolean(rated);
    if (input.name === "rules") input.defaultChecked = Boolean(rules[input.value]);
  }
  other.defaultValue = form.querySelector("[name=target][checked]") ? "" : String(target);
  if (!form.ariaBusy && !isTyping) form.reset();
  renderSummary(form);
}

/** Name the rules that are on in the collapsed list's heading, so that a remembered one is visible. @param {HTMLFormElement} form */
function renderSummary(form) {
  const target = otherTarget(form).value.trim();
  const titles = [...form.querySelectorAll("label:has([name=rules]:checked) > span")].map(
    (label) => label.firstChild?.textContent?.trim() ?? "",
  );
  const rules = series([...(target ? [tc("match target", "To {target}", { target })] : []), ...titles]);
  const heading = rules
    ? rich(t("House rules[: {rules}]"), { rules }, (words) => el("span", {}, words))
    : t("House rules");
  fill(find(".house-rules summary", HTMLElement, form), heading);
}

/** Typing a target clears the preset ones, and picking a preset clears the typed one. @param {HTMLFormElement} form */
export function initOptions(form) {
  const other = otherTarget(form);
  const lengths = [...form.querySelectorAll("input")].filter(({ name }) => name === "target");
  form.addEventListener("input", ({ target }) => {
    if (target === other)
      for (const each of lengths) each.checked = !other.value.trim() && each === lengths.at(-1);
    else if (lengths.some((each) => each === target)) other.value = "";
    renderSummary(form);
  });
  form.addEventListener("change", () => remember(form));
}

// The last choices are a convenience, so it doesn't matter if storage is refused or purged.

/** @returns {Options | undefined} */
export function lastOptions() {
  try {
    return JSON.parse(localStorage[STORAGE_KEY]);
  } catch {}
}

/** Only the solo form changes the remembered `level` and `rated`. @param {HTMLFormElement} form */
function remember(form) {
  try {
    const chosen = readOptions(form);
    const { level, rated } = (form.id === "solo" ? chosen : lastOptions()) ?? {};
    localStorage[STORAGE_KEY] = JSON.stringify({ ...chosen, level, rated });
  } catch {}
}
