// The waiting room of a public table, before the deal.

import { fill, find, redraw } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { SEATS } from "../lib/players.js";
import { countdown } from "./countdown.js";
import { seatRow } from "./roster.js";

/** @param {import("../table/session.js").Session} session */
export function initWaitingRoom(session) {
  session.onState((state) => {
    if (state.starts_in === null) return;
    redraw(find("#lobby-seats"), state.players, () => SEATS.map((seat) => seatRow(state, seat)));
    fill(
      find("#lobby-wait"),
      rich(t("Bots fill the free seats in {time}."), { time: countdown(state.starts_in) }),
    );
  });
}
