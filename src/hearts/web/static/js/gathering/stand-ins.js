// Bots that play for people: offering one, and taking a seat back.

import { icon } from "../lib/art.js";
import { button, el, fill, find, isolated } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { phrase } from "../lib/words.js";

/** @param {import("../table/session.js").Session} session */
export function renderSeatOffer(session) {
  const { players, waiting_for: seats, phase, seat: viewer } = session.state;
  const stalled = seats.find((seat) => seat !== viewer && players[seat].replaceable);
  const place = find("#seat-offer");
  const offer = players[viewer].stand_in ? "reclaim" : phase === "wait" ? String(stalled ?? "") : "";
  // The button stays put while the offer stands, so that it keeps the focus.
  if (place.dataset.offer === offer) return;
  place.dataset.offer = offer;
  if (offer === "reclaim") {
    const reclaim = attempt(() => session.act("/reclaim"));
    fill(place, button("Take my seat back", reclaim, "button primary small"));
  } else if (offer && stalled !== undefined) {
    const standIn = attempt(() => session.act("/stand-in", { seat: stalled }));
    const words = el("span", {}, phrase`Let a bot play for ${isolated(players[stalled].name)}`);
    fill(place, button([icon("bot"), words], standIn, "button primary small"));
  } else {
    fill(place);
  }
}
