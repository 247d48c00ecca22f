// What a table of friends adds: waiting for people, bots standing in for them, and reactions.

import { request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, el, fill, find } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { game, nameOf, nameTag } from "./game.js";
import { announce, say } from "./prompt.js";
import { bubble } from "./seats.js";
import { exchange } from "./session.js";

/** @type {Record<string, string>} */
const REACTIONS = {
  hello: "Hello!",
  nice: "Well played",
  oops: "Oops",
  ouch: "Ouch!",
  thanks: "Thanks!",
  moon: "Mind the moon!",
};

export function sayWaiting() {
  const { players, waiting_for: seats } = game.state;
  if (players[game.viewer].stand_in) return say("A bot is playing for you.");
  if (seats.length !== 1) return say("Waiting for the others to pass…");
  const [seat] = seats;
  say(players[seat].kind === "bot" ? [nameTag(seat), " is thinking…"] : ["Waiting for ", nameTag(seat), "…"]);
}

export function renderFriends() {
  const { players, waiting_for: seats, phase } = game.state;
  const stalled = seats.find((seat) => seat !== game.viewer && players[seat].replaceable);
  const place = find("#seat-offer");
  const offer = players[game.viewer].stand_in ? "reclaim" : phase === "wait" ? String(stalled ?? "") : "";
  // The button stays put while the offer stands, so that it keeps the focus.
  if (place.dataset.offer === offer) return;
  place.dataset.offer = offer;
  if (offer === "reclaim") {
    const reclaim = attempt(() => exchange("POST", "/reclaim"));
    fill(place, button("Take my seat back", reclaim, "button primary small"));
  } else if (offer && stalled !== undefined) {
    const standIn = attempt(() => exchange("POST", "/stand-in", { body: { seat: stalled } }));
    const label = [icon("bot"), el("span", {}, "Let a bot play for ", nameTag(stalled))];
    fill(place, button(label, standIn, "button primary small"));
  } else {
    fill(place);
  }
}

/** @param {number} seat @param {string} reaction */
export function showReaction(seat, reaction) {
  bubble(seat, REACTIONS[reaction]);
  announce(`${nameOf(seat)}: ${REACTIONS[reaction]}`);
}

export function pickReaction() {
  const choices = Object.entries(REACTIONS).map(([reaction, words]) =>
    button(words, () => {
      dialog.close();
      attempt(() => request("POST", `${game.path}/react`, { reaction }))();
    }),
  );
  const dialog = openPanel({ title: "Say something", body: el("div", { class: "reactions" }, choices) });
}
