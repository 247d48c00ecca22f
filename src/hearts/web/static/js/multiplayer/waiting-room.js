// An open table while it fills.

import { fill, find, redraw } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { rich, t } from "../lib/words.js";
import { countdown } from "./countdown.js";
import { seatRow } from "./roster.js";

/** @param {import("../table/session.js").Session} session */
export function wireWaitingRoom(session) {
  session.onState((state) => {
    if (state.starts_in === null) return;
    redraw(find("#lobby-seats"), state.players, () => SEATS.map((seat) => seatRow(state, seat)));
    fill(
      find("#lobby-wait"),
      rich(t("Bots fill the free seats in {time}."), { time: countdown(state.starts_in) }),
    );
  });
}
