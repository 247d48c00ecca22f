// The table's code, link and QR code, in the lobby and in the menu.

import { findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { share } from "../lib/share.js";

/** @param {import("../table/session.js").Session} session */
export function initInvitation(session) {
  onPress("[data-invites]", () => share(t("Invite your friends"), session.state.lobby?.url ?? ""));
  session.onState(({ id, lobby }, whole) => {
    if (!whole || !lobby) return;
    for (const code of findAll(".table-code")) code.textContent = lobby.code;
    for (const link of findAll(".table-link")) link.textContent = lobby.url;
    for (const qr of findAll(".table-qr:not([hidden])")) qr.setAttribute("src", `/api/games/${id}/qr.svg`);
  });
}
