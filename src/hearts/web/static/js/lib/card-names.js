// What cards are called. Each form is a message, as articles and endings depend on the rank in most languages.

import { t, tc } from "./i18n.js";

/** @type {Record<string, string>} */
const SUITS = {
  C: tc("suit", "clubs"),
  D: tc("suit", "diamonds"),
  S: tc("suit", "spades"),
  H: tc("suit", "hearts"),
};

/** @type {Record<string, string>} */
const OF_SUIT = {
  C: tc("suit in a card's name", "clubs"),
  D: tc("suit in a card's name", "diamonds"),
  S: tc("suit in a card's name", "spades"),
  H: tc("suit in a card's name", "hearts"),
};

/** A card's name alone, and as the object of a verb. @type {Record<string, [string, string]>} */
const NAMES = {
  2: [t("2 of {suit}"), tc("object", "the 2 of {suit}")],
  3: [t("3 of {suit}"), tc("object", "the 3 of {suit}")],
  4: [t("4 of {suit}"), tc("object", "the 4 of {suit}")],
  5: [t("5 of {suit}"), tc("object", "the 5 of {suit}")],
  6: [t("6 of {suit}"), tc("object", "the 6 of {suit}")],
  7: [t("7 of {suit}"), tc("object", "the 7 of {suit}")],
  8: [t("8 of {suit}"), tc("object", "the 8 of {suit}")],
  9: [t("9 of {suit}"), tc("object", "the 9 of {suit}")],
  T: [t("10 of {suit}"), tc("object", "the 10 of {suit}")],
  J: [t("jack of {suit}"), tc("object", "the jack of {suit}")],
  Q: [t("queen of {suit}"), tc("object", "the queen of {suit}")],
  K: [t("king of {suit}"), tc("object", "the king of {suit}")],
  A: [t("ace of {suit}"), tc("object", "the ace of {suit}")],
};

/** @param {string} letter */
export const suitName = (letter) => SUITS[letter];

/** @param {string} card @param {number} form */
const named = ([rank, suit], form) => NAMES[rank][form].replace("{suit}", OF_SUIT[suit]);

/** "queen of spades", as a label. @param {string} card */
export const cardName = (card) => named(card, 0);

/** "the queen of spades", as what someone plays, passes or taps. @param {string} card */
export const theCard = (card) => named(card, 1);
