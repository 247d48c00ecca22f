// The words around the open hands: who passed what, and which moment this is.

import { cardName, cardToken } from "../lib/cards.js";
import { el, fill, find, isolated, unseen } from "../lib/dom.js";
import { PLACES } from "../lib/players.js";
import { PASS } from "./moments.js";

/** @import {OpenHand} from "../lib/types.js" */

/** @param {OpenHand} record */
export function renderPasses({ seat: viewer, names, passes, receivers }) {
  for (const [offset, place] of PLACES.entries()) {
    const seat = (viewer + offset) % 4;
    if (passes[seat].length === 0) continue;
    const receiver = el("span", { class: "clipped" }, "to ", isolated(names[receivers[seat]]));
    fill(find(`.${place} .passed`), unseen("passed "), receiver, passes[seat].map(cardToken));
  }
}

/** @param {OpenHand} record @param {number} at */
export function renderMoment({ plays, names, passing }, at) {
  /** @param {string} title @param {import("../lib/dom.js").Content} detail */
  const say = (title, detail) =>
    fill(find("#moment"), el("b", {}, `${title} `), el("small", { class: "clipped" }, detail));
  if (at === PASS) return say("The pass", `Three cards go ${passing}`);
  if (at === plays.length) return say("The end", "All cards are played");
  const last = at > 0 && unseen(`. The last card was the ${cardName(plays[at - 1][1])}.`);
  say(`Trick ${Math.floor(at / 4) + 1}`, [
    isolated(names[plays[at][0]]),
    at % 4 ? " to play" : " to lead",
    last,
  ]);
}
