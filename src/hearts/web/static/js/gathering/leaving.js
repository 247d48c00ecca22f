// The ways off the page: leaving, quitting, and gaining or losing a seat.

import { request } from "../lib/api.js";
import { onPress } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { t } from "../lib/words.js";
import { ownRequest } from "./status.js";

const QUITTING = {
  strangers: t("A bot takes your seat, and quitting counts against your rating."),
  friends: t(
    "A bot takes your seat until you come back by the table's link. With the usual rules and length, quitting counts against your rating.",
  ),
};

let hasLeft = false;

/** Whether the page is on its way out, when news of the lost seat is no news. */
export const isLeaving = () => hasLeft;

/** @param {import("../table/session.js").Session} session @param {boolean} isWatching Whether this is a spectator's page. */
export function wireLeaving(session, isWatching) {
  /** It holds up the session, whose next request would find the seat gone. @param {string} route */
  const goHome = (route) =>
    session.inLine(async () => {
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
    const cost = session.state.traits.public ? QUITTING.strangers : QUITTING.friends;
    if (await confirmed(t("Quit the match?"), cost, t("Quit"))) await goHome("abandon");
  });
  session.onState(({ id, watching }) => {
    if (hasLeft || watching === isWatching) return;
    hasLeft = true;
    location.replace(`/games/${id}${watching ? "?unseated=true" : ""}`);
  });
}
