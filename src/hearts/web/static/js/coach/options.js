// A choice's options, as buttons. The figure on each is what to expect on the score sheet.

import { icon } from "../lib/art.js";
import { cardToken } from "../lib/cards.js";
import { button, el, srOnly } from "../lib/dom.js";
import { formatNumber, LOCALE, t, tc, tenths } from "../lib/i18n.js";

/** @import {Choice, Option} from "../lib/types.js" */

const MOST_PASSES = 6;
const MOON_WORTH_SHOWING = 0.1;
const ONE_DECIMAL = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const PER_CENT = new Intl.NumberFormat(LOCALE, { style: "percent" });

/** @param {string[]} one @param {string[]} other */
export const sameCards = (one, other) =>
  one.length === other.length && one.every((card) => other.includes(card));

/** @param {Option} option */
const goesForTheMoon = ({ moon }) => moon >= MOON_WORTH_SHOWING;

/**
 * @param {Choice} choice
 * @param {string} role What to call the choice's own cards.
 * @param {(cards: string[]) => unknown} onPick
 */
export function createOptions({ options, cards, best, at }, role, onPick) {
  const tagOf = (/** @type {Option} */ option) =>
    sameCards(option.cards, cards) ? role : sameCards(option.cards, best) && tc("option", "best");
  const spare = options.filter((option) => !tagOf(option));
  const dropped = at === null ? spare.slice(MOST_PASSES - (options.length - spare.length)) : [];
  const shown = options.filter((option) => !dropped.includes(option));
  const buttons = shown.map((option) => {
    const tag = tagOf(option);
    const moon = goesForTheMoon(option) && [
      icon("moon"),
      srOnly([" ", tc("before a chance", "moon"), " "]),
      PER_CENT.format(tenths(option.moon)),
    ];
    const label = [
      el("span", {}, option.cards.map(cardToken)),
      el(
        "span",
        { class: "value" },
        formatNumber(tenths(option.score), ONE_DECIMAL),
        moon && el("span", {}, moon),
      ),
      tag && el("small", {}, tag),
    ];
    return button(label, () => onPick(option.cards), sameCards(option.cards, best) ? "is-best" : "");
  });
  const bestScore = options.find((option) => sameCards(option.cards, best))?.score ?? 0;
  const isUndercut = shown.some(({ score }) => tenths(score) < tenths(bestScore));
  return {
    remark: isUndercut && [" ", t("The best isn't the lowest figure, as what the others score counts too.")],
    element: el(
      "div",
      { class: "options" },
      el(
        "p",
        { class: "aside" },
        el("b", {}, t("Why not this one?"), " "),
        t("Tap to ask."),
        " ",
        shown.some(goesForTheMoon) ? t("Average scores, and chances of a moon.") : t("Average scores."),
      ),
      el(
        "div",
        { class: at === null && "of-passes", role: "group", "aria-label": t("The options") },
        buttons,
      ),
    ),
    /** @param {string[]} picked */
    press(picked) {
      for (const [index, each] of buttons.entries())
        each.ariaPressed = String(sameCards(shown[index].cards, picked));
    },
  };
}
