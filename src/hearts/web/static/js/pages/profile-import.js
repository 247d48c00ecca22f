// The profile page's Import button: choosing an export, waiting for the server, and saying what it added.

import { isFailure, navigate, request } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { onFilePicked } from "../lib/file-picker.js";
import { ON_DEVICE } from "../lib/host.js";
import { t, tn } from "../lib/i18n.js";
import { closed, openPanel } from "../lib/panel.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Imported} from "../lib/types.js" */

const TIMEOUT_MS = 600_000;
const LEFT_OUT = ON_DEVICE
  ? t("Ratings and day streaks aren't imported.")
  : t("Ratings, leaderboard places and day streaks aren't imported.");

/** @param {string} title @param {Content} body */
function showMessage(title, body) {
  const done = button(t("See my Hollow"), () => dialog.close(), "button primary");
  const dialog = openPanel({ title, body, actions: [done] });
  return closed(dialog);
}

/** @param {Required<Imported>} added */
async function report({ games, hands, xp, puzzles, settings }) {
  const lines = [
    games && tn("{count} game", "{count} games", games),
    hands && tn("{count} hand", "{count} hands", hands),
    xp && t("{xp} XP", { xp }),
    puzzles && t("Your puzzle record"),
    settings && t("Your settings"),
  ].filter(Boolean);
  if (lines.length === 0)
    return showMessage(t("Nothing new"), el("p", {}, t("That file adds nothing to this profile.")));
  await showMessage(t("Added to your profile"), [
    el("ul", { class: "added" }, ...lines.map((line) => el("li", {}, line))),
    el("p", { class: "aside" }, LEFT_OUT),
  ]);
  await navigate();
}

/** @param {File} file */
async function importFile(file) {
  const body = el("p", {}, t("Each hand is being checked. A long history can take a minute or two."));
  const waiting = openPanel({ title: t("Importing…"), body, closable: false });
  try {
    await report(
      await request("POST", "/api/me/import", file, TIMEOUT_MS).finally(() => waiting.close("done")),
    );
  } catch (error) {
    if (!isFailure(error)) throw error;
    // In a panel, since a brief notice is easily missed after a long wait.
    await showMessage(t("The import stopped"), el("p", {}, error.message));
  }
}

onFilePicked("#import", "#export-file", importFile);
