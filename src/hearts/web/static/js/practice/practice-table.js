// The table for the lesson and the puzzles. Its caller sends each update with `perform`.

import { request, retry } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { initPanels } from "../lib/panel.js";
import { onScreenChange, topDialog } from "../lib/screens.js";
import { initSettings, settings } from "../lib/settings.js";
import { initControls } from "../table/controls.js";
import { createTable } from "../table/table.js";

/** @import {Question, Sitter, TableEvent, Update} from "../table/source.js" */

/** @type {Sitter[]} */
const DEFAULT_PLAYERS = [
  { name: t("You"), character: null },
  { name: "Fennel", character: "fennel", kind: "bot" },
  { name: "Olwen", character: "olwen", kind: "bot" },
  { name: "Pip", character: "pip", kind: "bot" },
];

/** The guide mentions the points, and the player must make every move. These overrides aren't saved. */
const overrideSettings = () => Object.assign(settings, { hide_points: false, auto_play: false });

/** Send an idempotent request until it is answered, with a notice for each failure. @type {typeof request} */
export const requestWithRetry = (...details) =>
  retry(
    () => request(...details),
    ({ message }) => notify(message),
  );

export function createPracticeTable() {
  const element = find("#table");
  let players = DEFAULT_PLAYERS;
  /** @type {(update: Update) => void} */
  let show;
  /** @type {((value?: unknown) => void)[]} */
  const awaiting = [];
  /** @type {(cards: string[]) => void} */
  let onAnswer;

  overrideSettings();
  const table = createTable(element, {
    start: (listener) => {
      show = listener;
    },
    answer: (_, answer) => Array.isArray(answer) && onAnswer(answer),
    caughtUp() {
      for (const resolve of awaiting.splice(0)) resolve();
    },
  });
  initControls(table);
  initPanels();
  initSettings(() => {
    overrideSettings();
    table.refresh();
  });
  onScreenChange(() => table.setPaused(topDialog() !== undefined));
  // The hash names the position, and is read only at load.
  addEventListener("hashchange", () => location.reload());

  /** Resolves once the table has shown it all. @param {Partial<Update>} update */
  function perform(update) {
    const shown = new Promise((resolve) => awaiting.push(resolve));
    show({ players, events: [], waiting: [], isYou: true, ...update });
    return shown;
  }

  return {
    table,
    perform,

    /** Redraw the table at the position after these events. @param {TableEvent[]} past @param {number} [viewer] @param {Sitter[]} [seated] */
    async setPosition(past, viewer = 0, seated = DEFAULT_PLAYERS) {
      players = seated;
      // Clear any trick still on the table without animation.
      table.context.timeline.setHurried(true);
      await perform({ restart: { viewer, past } });
      if (element.hidden) element.hidden = false;
    },

    /** @param {Pick<Question, "phase" | "legal" | "refusals">} question @returns {Promise<string[]>} The cards chosen. */
    ask({ phase, legal, refusals }) {
      const question = { step: 0, phase, legal, refusals, can_finish: false, can_claim: false };
      perform({ question, waiting: [table.context.model.viewer] });
      return new Promise((resolve) => {
        onAnswer = resolve;
      });
    },
  };
}
