// What navigates away from the table: leaving, quitting, and gaining or losing a seat.

import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { pageWithoutSeat } from "../table/game-source.js";
import { ownRequest } from "./status.js";

const QUITTING = {
  rated: t("A bot takes your seat. For your rating, the hand in play counts as 26 points."),
  casual: t("A bot takes your seat until you come back by the table's link."),
};

let hasLeft = false;

/** Whether the page is navigating away. If so, later states should be ignored. */
export const isLeaving = () => hasLeft;

/** @param {import("../table/session.js").Session} session @param {boolean} isWatching Whether this is a spectator's page. */
export function initLeaving(session, isWatching) {
  /** Blocks the session's queue for good, as its next request would find the seat gone. @param {string} route */
  const goHome = (route) =>
    session.enqueue(async () => {
      hasLeft = true;
      try {
        await request("POST", `/api/games/${session.state.id}/${route}`);
      } catch (error) {
        hasLeft = false;
        throw error;
      }
      location.replace("/");
      await new Promise(() => "until the home page comes");
    });

  onPress("[data-leaves]", async () => {
    const { state } = session;
    if (!isWatching || ownRequest(state)) await goHome("leave");
    else location.assign(state.traits.public ? "/watch" : "/");
  });
  onPress("#quit", async () => {
    const cost = session.state.at_stake ? QUITTING.rated : QUITTING.casual;
    if (await confirmed(t("Quit the match?"), cost, t("Quit"))) await goHome("abandon");
  });
  session.onState(({ id, watching }) => {
    if (hasLeft || watching === isWatching) return;
    hasLeft = true;
    location.replace(watching ? pageWithoutSeat(`/games/${id}`) : `/games/${id}`);
  });
}
