// How cards look. The rules live on the server.

import { sprite } from "./art.js";
import { cardName } from "./card-names.js";
import { el, setVariables } from "./dom.js";
import { rankLabel } from "./letters.js";

/** @import {Settings} from "./types.js" */

export const RANKS = "23456789TJQKA";
export const SUITS = "CDSH";

/** @param {string} card */
const rank = (card) => RANKS.indexOf(card[0]);

/** @param {string} card */
const suit = (card) => SUITS.indexOf(card[1]);

/** @param {string} card */
export function cardFace(card) {
  return el("span", { class: `card suit-${card[1]}` }, sprite("deck", card, "face"));
}

/** A card face with a label for screen readers. @param {string} card */
export const namedFace = (card) => named(cardFace(card), card);

export const cardBack = () => el("span", { class: "card back" });

/** @param {string} letter */
export const suitMark = (letter) => sprite("deck", `suit-${letter}`, `mark suit-${letter}`);

/** A card at the size of a word. @param {string} card */
export function cardToken(card) {
  const token = el("span", { class: `token suit-${card[1]}` }, rankLabel(card[0]), suitMark(card[1]));
  return named(token, card);
}

/**
 * A hand as a bridge diagram has it: a line a suit, from spades to clubs, and from the ace down.
 * @param {string[]} cards
 * @param {(element: HTMLElement, card: string) => HTMLElement} mark
 * @param {string} [unknown] The suits in which it may have more.
 */
export function suitLines(cards, mark, unknown = "") {
  return [..."SHDC"].map((letter) => {
    const ranks = sorted(cards, "suit_descending")
      .filter((card) => card[1] === letter)
      .map((card) => mark(named(el("b", {}, rankLabel(card[0])), card), card));
    if (unknown.includes(letter)) ranks.push(el("b", { class: "is-unknown" }, "?"));
    return setVariables(el("p", { class: `suit-${letter}` }, suitMark(letter), ranks), {
      cards: ranks.length,
    });
  });
}

/** @param {HTMLElement} element @param {string} card */
function named(element, card) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", cardName(card));
  return element;
}

/** @param {string[]} cards @param {Settings["sort"]} order */
export function sorted(cards, order) {
  /** @type {(card: string) => number} */
  const key = {
    suit: (/** @type {string} */ card) => 13 * suit(card) + rank(card),
    suit_descending: (/** @type {string} */ card) => 13 * suit(card) - rank(card),
    rank: (/** @type {string} */ card) => 4 * rank(card) + suit(card),
  }[order];
  return [...cards].sort((one, other) => key(one) - key(other));
}
