const LOCALE = "en-GB";
const plurals = new Intl.PluralRules(LOCALE);

/** A number with a true minus sign. @param {number | string} value */
export const figure = (value) => String(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : figure(value));

/** @param {number} count @param {Partial<Record<Intl.LDMLPluralRule, string>>} forms */
export const counted = (count, forms) => `${figure(count)} ${forms[plurals.select(count)]}`;

/** @param {number} count */
export const inPoints = (count) => counted(count, { one: "point", other: "points" });

/** @param {number} value */
export const tenths = (value) => Math.round(value * 10) / 10;

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * A template tag for a whole sentence whose placeholders may be elements.
 * @template Item
 * @param {TemplateStringsArray} words
 * @param {Item[]} items
 */
export const phrase = (words, ...items) => words.flatMap((word, n) => (n ? [items[n - 1], word] : [word]));

/**
 * "A, B and C", in pieces, so that the items may be elements.
 * @template Item
 * @param {Item[]} items
 */
export function listed(items) {
  const parts = new Intl.ListFormat(LOCALE).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}
