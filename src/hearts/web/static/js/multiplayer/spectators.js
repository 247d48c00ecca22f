// Spectators: their first load, the status shown in place of a hand, and their count.

import { Refusal } from "../lib/api.js";
import { el, fill, find, findAll, redraw } from "../lib/dom.js";
import { rich, t, tn } from "../lib/i18n.js";
import { notify, onPress } from "../lib/notice.js";
import { closed, openPanel } from "../lib/panel.js";
import { explainRefusal } from "../table/game-source.js";
import { linkButton } from "../table/summary.js";
import { isLeaving } from "./leaving.js";
import { nameAt, ownRequest } from "./status.js";

/** @import {State} from "../lib/types.js" */
/** @import {Session} from "../table/session.js" */

/** The first load, which a table with too many spectators refuses. @param {Session} session */
export async function firstLoad(session) {
  try {
    await session.load();
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 429) return explainRefusal(error);
    const actions = [
      linkButton("replay", t("Try again"), "", "button primary"),
      linkButton("home", t("Home"), "/"),
    ];
    await closed(
      openPanel({ title: t("No room just now"), body: el("p", {}, error.message), actions, closable: false }),
    );
  }
}

/** @param {Session} session */
export function initSpectators(session) {
  let isWaiting = false;
  let hasWithdrawn = false;
  onPress("#withdraw", async () => {
    hasWithdrawn = true;
    await session.tell("/leave", {});
    await session.refresh();
  });

  session.onState((state) => {
    const { spectators, watching, traits, phase } = state;
    const audience = tn("{count} person is watching.", "{count} people are watching.", spectators);
    fill(find("#audience"), audience).hidden = spectators === 0;
    if (!watching || isLeaving()) return;
    const asked = ownRequest(state);
    if (isWaiting && !asked && !hasWithdrawn)
      notify(t("The host has no seat for you just now. You can keep watching."));
    isWaiting = Boolean(asked);
    for (const link of findAll("[data-asks]")) link.hidden = isWaiting || traits.public || phase === "over";
    find("#withdraw").hidden = !isWaiting;
    redraw(find("#gallery p"), [asked, state.lobby?.host, phase], () => spectatorStatus(state));
  });
}

/** A sentence on where the spectator's request for a seat stands. @param {State} state */
export function spectatorStatus(state) {
  const { latecomers, lobby, phase } = state;
  const asked = ownRequest(state);
  if (!asked || !lobby || phase === "over") return t("You are watching.");
  if (asked.admitted) return t("You sit down at the next deal.");
  if (phase !== "lobby")
    return rich(t("You have asked {name} for a seat."), { name: nameAt(state, lobby.host) });
  return asked === latecomers[0] ? t("The next free seat is yours.") : t("You are in line for a seat.");
}
