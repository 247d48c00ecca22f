// The board's menu: the rules, totals and names, and saving, pasting and sharing.

import { Refusal } from "../lib/api.js";
import { el, find, findAll } from "../lib/dom.js";
import { onFilePicked } from "../lib/file-picker.js";
import { t } from "../lib/i18n.js";
import { onPress, onSubmit } from "../lib/notice.js";
import { share } from "../lib/share.js";
import { openHandFile } from "../review/hand-file.js";
import { addressOf, positionOf, readAddress } from "./address.js";
import { withoutLine } from "./lines.js";

/** @import {Board} from "./address.js" */
/** @import {Session} from "./session.js" */

const form = find("#setup form", HTMLFormElement);
/** @param {string} name */
const inputs = (name) => /** @type {HTMLInputElement[]} */ (findAll(`[name=${name}]`, form));
const closeAll = () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
};

/** The form lists the seats from the board's own. @param {Board} board */
function writeTerms({ seat, names, totals, target, rules }) {
  for (const [step, input] of inputs("names").entries()) input.value = names[(seat + step) % 4];
  for (const [step, input] of inputs("totals").entries())
    input.value = String((target && totals?.[(seat + step) % 4]) ?? "");
  for (const input of inputs("rules")) input.checked = rules.includes(input.value);
  inputs("target")[0].value = String(target ?? "");
}

/** @param {Board} board @param {FormData} data @returns {Board} */
function readTerms(board, data) {
  /** @param {string} name */
  const bySeat = (name) =>
    board.names.map((_, seat) => String(data.getAll(name)[(seat + 4 - board.seat) % 4]).trim());
  const typed = [...bySeat("totals"), String(data.get("target")).trim()];
  const figures = typed.map((text) => Number(text.replace("−", "-")));
  if (!figures.every(Number.isInteger)) throw new Refusal(t("Totals and the target are whole numbers."), 422);
  const isMatch = typed.some(Boolean);
  return {
    ...board,
    names: bySeat("names"),
    rules: data.getAll("rules").map(String),
    totals: isMatch ? figures.slice(0, 4) : null,
    target: isMatch ? figures[4] || Number(inputs("target")[0].placeholder) : null,
  };
}

/** @param {Session} session */
export function initMenu(session) {
  /** @param {string} selector @param {(board: Board) => Board} change */
  const onEdit = (selector, change) =>
    onPress(selector, () => {
      closeAll();
      return session.edit(({ board }) => change(board));
    });

  find("[data-opens=more]").addEventListener("click", () => {
    const { board, state } = session.shown;
    writeTerms(board);
    find("#save").hidden = !state;
    find("#remove-line").hidden = board.lines.length < 2;
  });
  onSubmit("#setup form", async (_, data) => {
    const board = readTerms(session.shown.board, data);
    // If the rules forbid a card anywhere in the line, the form stays open with the cause.
    const position = positionOf({ ...board, at: Infinity });
    if (position) await session.stateOf(position);
    closeAll();
    await session.edit(() => board);
  });
  onEdit("#remove-line", withoutLine);
  onEdit("#clear", () => readAddress(""));
  onPress("#share", () =>
    share(t("A link to this position"), new URL(addressOf(session.shown.board), location.href).href),
  );
  onPress("#save", async () => {
    const href = URL.createObjectURL(new Blob([session.shown.state?.file ?? ""], { type: "text/plain" }));
    el("a", { href, download: "hearts-position.txt" }).click();
  });
  onSubmit("#paste form", (_, data) => openHandFile(new Blob([String(data.get("file"))])));
  onFilePicked("#open-hand", "#hand-file", openHandFile);
}
