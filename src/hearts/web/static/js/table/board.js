// The middle of the table: the trick, the signs and the moon lantern.

import { icon, sprite } from "../lib/art.js";
import { namedFace } from "../lib/cards.js";
import { el, fill, find, unseen } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { game, nameTag, placeOf } from "./game.js";
import { currentTrick } from "./picture.js";

/** @param {number} seat */
export const slotOf = (seat) => find(`.slot.${placeOf(seat)}`);

export const middleBox = () => find("#middle").getBoundingClientRect();

/** @param {number} seat @param {string} card */
export function layCard(seat, card) {
  const face = namedFace(card);
  fill(slotOf(seat), unseen([nameTag(seat), " played "]), face);
  return face;
}

export function renderTrick() {
  for (const seat of SEATS) fill(slotOf(seat));
  for (const [seat, card] of currentTrick(game.picture)) layCard(seat, card);
}

export function renderSigns() {
  const { handNumber, passing, heartsBroken, lantern } = game.picture;
  const isKeep = passing === "keep";
  const pass = el("span", {}, unseen(`Hand ${handNumber}: `), isKeep ? "No pass" : `Pass ${passing}`);
  fill(find("#pass-sign"), icon(isKeep ? "keep" : `pass-${passing}`), pass);

  const hearts = find("#hearts-sign");
  hearts.classList.toggle("is-broken", heartsBroken);
  fill(
    hearts,
    icon(heartsBroken ? "heart-broken" : "heart"),
    el("span", {}, unseen("Hearts: "), heartsBroken ? "Broken" : "Unbroken"),
  );

  const isLit = lantern !== null;
  find("#lantern").classList.toggle("is-lit", isLit);
  fill(
    find("#lantern"),
    sprite("cast", isLit ? "lantern-lit" : "lantern-dark", "lamp"),
    unseen(isLit ? "The moon lantern is lit. All the points so far went to " : "The moon lantern is dark."),
    isLit && el("span", { class: "sign" }, nameTag(lantern)),
  );
}
