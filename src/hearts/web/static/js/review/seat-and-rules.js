// The dialog that asks for an imported hand's seat and rules.

import { el, fill, find, isolated } from "../lib/dom.js";
import { onSubmit } from "../lib/notice.js";

/** @import {Question} from "../lib/types.js" */

/** @type {(query: URLSearchParams) => Promise<unknown>} */
let send;

onSubmit("#hand-terms form", async (_, data) => {
  const rules = data.getAll("rules").join(" ") || "standard";
  await send(new URLSearchParams({ seat: String(data.get("seat")), rules }));
});

/** @param {Question} question @param {typeof send} onAnswer Sends the answer, and opens what it gives. */
export function askSeatAndRules({ doubts, names, seat, rules }, onAnswer) {
  send = onAnswer;
  const dialog = find("#hand-terms", HTMLDialogElement);
  Object.assign(find(".doubt", HTMLElement, dialog), { textContent: doubts.join(" "), hidden: !doubts[0] });
  find(".untold", HTMLElement, dialog).hidden = !names.includes(null);
  const seats = names.map((name, value) => {
    const radio = el("input", {
      type: "radio",
      name: "seat",
      value,
      required: true,
      checked: value === seat,
    });
    return name !== null && el("label", {}, radio, isolated(name));
  });
  fill(find(".pebbles", HTMLElement, dialog), seats);
  for (const input of dialog.querySelectorAll("input")) {
    if (input.name === "rules") input.checked = rules.includes(input.value);
  }
  dialog.showModal();
}
