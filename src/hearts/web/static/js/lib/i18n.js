// Text in the page's language. `scripts/translate` collects the literal arguments of `t`, `tn` and `tc`.

/** @import {Content, Leaf} from "./dom.js" */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {{plural: (count: number) => number, messages: Record<string, string | string[]>}} Catalogue */

/** A page in another language loads its catalogue before any module. @type {Catalogue} */
const { plural, messages } = Reflect.get(globalThis, "catalogue") ?? {
  plural: (count) => Number(count !== 1),
  messages: {},
};

export const LANGUAGE = globalThis.document?.documentElement.lang ?? "en";
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

const PLACEHOLDER = /\{(\w+)\}/g;
const numbers = new Intl.NumberFormat(LOCALE, { useGrouping: false });

/** A number with a true minus sign. @param {number} value */
export const formatNumber = (value, format = numbers) => format.format(value || 0).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${formatNumber(value)}` : formatNumber(value));

/** @template Value @param {Value} value */
const shown = (value) => (typeof value === "number" ? formatNumber(value) : value);

/** A placeholder with no value is left for `rich`. @param {string} text @param {Values} values */
const filled = (text, values) =>
  text.replace(PLACEHOLDER, (placeholder, name) => shown(values[name] ?? placeholder).toString());

/** @param {string} text With a `{placeholder}` for each value. @param {Values} [values] */
export const t = (text, values = {}) => filled(String(messages[text] || text), values);

/** For a word that means different things in different places. @param {string} context @param {string} text @param {Values} [values] */
export const tc = (context, text, values = {}) =>
  filled(String(messages[`${context}|${text}`] || text), values);

/** The number fills `{count}`. @param {string} one @param {string} other @param {number} count @param {Values} [values] */
export function tn(one, other, count, values = {}) {
  const size = Math.abs(count);
  return filled(messages[one]?.[plural(size)] || (size === 1 ? one : other), { count, ...values });
}

/**
 * A translated sentence, with elements in its placeholders. A player's text goes here, never into `t`.
 * @param {string} text
 * @param {Record<string, Content>} parts
 * @param {(words: Leaf[]) => Node} [mark] Wraps what stands in [square brackets].
 * @returns {Leaf[]}
 */
export function rich(text, parts, mark) {
  /** @param {string} piece */
  const withParts = (piece) =>
    piece.split(PLACEHOLDER).flatMap((each, index) => (index % 2 ? [parts[each]].flat(2).map(shown) : each));
  if (!mark) return withParts(text);
  return text
    .split(/[[\]]/)
    .flatMap((piece, index) => (index % 2 ? mark(withParts(piece)) : withParts(piece)));
}

/**
 * "A, B and C", in pieces, so that the items may be elements.
 * @template Item
 * @param {Item[]} items
 */
export function listed(items) {
  const parts = new Intl.ListFormat(LOCALE).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** "A, B, C", for labels. @param {string[]} labels */
export const series = (labels) =>
  new Intl.ListFormat(LOCALE, { type: "unit", style: "short" }).format(labels);
