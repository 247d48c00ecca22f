// How a hand is shared between two rows.

const LONGEST_ROW = 7;

/** The suits that the upper row can take, those that keep the hand's order first. */
const CHOICES = ["CD", "C", "CDS", "CS", "CH", "CDH", "CSH"];

/**
 * The upper row's cards. No suit is split if whole suits fit, and they stay in their rows while they can.
 * @param {string[]} cards In order.
 * @param {string[]} before The upper row until now.
 * @param {boolean} isBySuit Whether the order keeps suits together.
 */
export function upperRow(cards, before, isBySuit) {
  if (cards.length <= LONGEST_ROW) return [];
  const choices = isBySuit ? [before.map(([, suit]) => suit).join(""), ...CHOICES] : [];
  const whole = choices
    .map((suits) => cards.filter(([, suit]) => suits.includes(suit)))
    .find(({ length }) => Math.max(length, cards.length - length) <= LONGEST_ROW);
  return whole ?? cards.slice(0, Math.floor(cards.length / 2));
}
