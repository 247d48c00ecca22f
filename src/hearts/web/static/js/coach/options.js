// A choice's options, as buttons. Each says what it costs against the best.

import { cardToken } from "../lib/cards.js";
import { button, el } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";

/** @import {Choice} from "../lib/types.js" */

const MOST_PASSES = 6;

/** @param {string[]} one @param {string[]} other */
export const sameCards = (one, other) =>
  one.length === other.length && one.every((card) => other.includes(card));

/**
 * @param {Choice} choice
 * @param {string | undefined} role What to call the choice's own cards.
 * @param {(cards: string[]) => unknown} onPick
 */
export function createOptions({ options, cards, best, at }, role, onPick) {
  const spare = options.slice(1).filter((option) => !sameCards(option.cards, cards));
  const dropped = at === null ? spare.slice(MOST_PASSES - (options.length - spare.length)) : [];
  const shown = options.filter((option) => !dropped.includes(option));
  const buttons = shown.map((option) => {
    const value = option.cost
      ? tc("cost of a mistake", "cost {points}", { points: option.cost })
      : tc("option", "fine");
    const label = [
      el("span", {}, option.cards.map(cardToken)),
      el("span", { class: "value" }, sameCards(option.cards, best) ? tc("option", "best") : value),
      role && sameCards(option.cards, cards) && el("small", {}, role),
    ];
    return button(label, () => onPick(option.cards), sameCards(option.cards, best) ? "is-best" : "");
  });
  return {
    element: el(
      "div",
      { class: "options" },
      el("p", { class: "aside" }, el("b", {}, t("Why not this one?"), " "), t("Tap to ask.")),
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
