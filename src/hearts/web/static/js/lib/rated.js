// Starting a match that may be rated. There is one rated solo match at a time.

import { enterGame, navigate, Refusal, request } from "./api.js";
import { button, el } from "./dom.js";
import { t, tc } from "./i18n.js";
import { closed, openPanel } from "./panel.js";

/** Like `enterGame`, but if a rated match is unfinished, ask whether to resume or resign it. @param {string} path @param {object} [body] */
export async function enterMatch(path, body) {
  try {
    await enterGame(path, body);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "rated_game_open") throw error;
    /** @type {import("./types.js").UnfinishedGame[]} */
    const games = await request("GET", "/api/me/games");
    const open = games.find(({ rated, mode }) => rated && mode === "solo");
    if (open) {
      const choice = await resumeOrResign();
      if (choice === "resume") await navigate(`/games/${open.id}`);
      if (choice !== "resign") return;
      await request("POST", `/api/games/${open.id}/abandon`);
    }
    await enterGame(path, body);
  }
}

function resumeOrResign() {
  const dialog = openPanel({
    title: t("Resume or resign?"),
    body: el(
      "p",
      {},
      t(
        "You have a rated match under way, and can have only one. If you resign it, the hand in play counts as 26 points for your rating.",
      ),
    ),
    actions: [
      button(tc("button", "Resume"), () => dialog.close("resume"), "button primary"),
      button(t("Resign it"), () => dialog.close("resign"), "button danger"),
    ],
  });
  return closed(dialog);
}
