// What a table of friends adds: bots standing in for people, and reactions.

import { request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, el, fill, find } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";

/** @type {Record<string, string>} */
export const REACTIONS = {
  hello: "Hello!",
  nice: "Well played",
  oops: "Oops",
  ouch: "Ouch!",
  thanks: "Thanks!",
  moon: "Mind the moon!",
};

/** @param {import("./game.js").Game} game @param {import("./session.js").Session} session */
export function renderSeatOffer(game, session) {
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
    const label = [icon("bot"), el("span", {}, "Let a bot play for ", game.nameTag(stalled))];
    fill(place, button(label, standIn, "button primary small"));
  } else {
    fill(place);
  }
}

/** @param {import("../lib/types.js").State} state */
export function pickReaction({ id }) {
  const choices = Object.entries(REACTIONS).map(([reaction, words]) =>
    button(words, () => {
      dialog.close();
      attempt(() => request("POST", `/api/games/${id}/react`, { reaction }))();
    }),
  );
  const dialog = openPanel({ title: "Say something", body: el("div", { class: "reactions" }, choices) });
}
