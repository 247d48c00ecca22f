// The pad that a position is tapped in with: a key for each card, which never moves, or a few choices.

import { cardName } from "../lib/card-names.js";
import { RANKS, SUITS, suitMark } from "../lib/cards.js";
import { button, el, fill, findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { usesKeys } from "../lib/input-lock.js";
import { rankLabel } from "../lib/letters.js";
import { DOUBLE_TAP_MS } from "../table/decision.js";

/** @import {Content} from "../lib/dom.js" */

const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/** @param {HTMLElement} element @param {(card: string) => Promise<void>} onTap */
export function createPad(element, onTap) {
  /** The second half of a double tap repeats a key, or lands on what has just taken its place. */
  let last = { card: "", at: -Infinity };
  const isTooSoon = () => performance.now() - last.at < DOUBLE_TAP_MS;

  const keys = DECK.map((card) => {
    const tap = async () => {
      if (isTooSoon() && [card, ""].includes(last.card)) return;
      last = { card, at: performance.now() };
      key.ariaBusy = "true";
      await onTap(card);
      key.ariaBusy = null;
    };
    const key = button([el("b", {}, rankLabel(card[0])), suitMark(card[1])], tap, `suit-${card[1]}`);
    key.dataset.key = card;
    key.ariaLabel = cardName(card);
    return key;
  });
  const grid = el("div", { class: "keys", role: "group", "aria-label": t("The cards") }, keys);
  const choices = el("div", { class: "choices", hidden: true });
  fill(element, grid, choices);

  /** The keys are one stop for Tab. @param {HTMLElement} [stop] */
  function rove(stop) {
    for (const key of keys) key.tabIndex = key === stop ? 0 : -1;
  }

  grid.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = keys.at(
      (keys.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step) % keys.length,
    );
    rove(next);
    next?.focus();
  });

  /** @param {HTMLElement} shown @param {HTMLElement} hidden */
  function swap(shown, hidden) {
    const hadFocus = hidden.contains(document.activeElement) || document.activeElement === document.body;
    const isNew = shown.hidden;
    [shown.hidden, hidden.hidden] = [false, true];
    if (isNew && hadFocus) focus();
  }

  function focus() {
    if (usesKeys()) findAll(":not([hidden]) > button:not([tabindex='-1'])", element)[0]?.focus();
  }

  return {
    focus,

    /**
     * @param {(card: string) => boolean} isPossible
     * @param {string[]} chosen
     */
    showKeys(isPossible, chosen) {
      for (const [index, card] of DECK.entries()) {
        keys[index].ariaDisabled = String(!isPossible(card) && !chosen.includes(card));
        keys[index].ariaPressed = chosen.includes(card) ? "true" : null;
      }
      const focused = keys.find((key) => key === document.activeElement);
      rove(focused ?? keys.find((key) => key.ariaDisabled === "false") ?? keys[0]);
      swap(grid, choices);
    },

    /** Set keys apart, by class name. @param {Record<string, string[]>} marks */
    mark(marks) {
      for (const [look, cards] of Object.entries(marks))
        for (const [index, card] of DECK.entries()) keys[index].classList.toggle(look, cards.includes(card));
    },

    /** @param {[label: Content, action: () => unknown][]} options */
    showChoices(options, look = "") {
      const buttons = options.map(([label, action]) =>
        button(
          label,
          () => {
            if (isTooSoon()) return;
            last = { card: "", at: performance.now() };
            action();
          },
          `button ${look}`,
        ),
      );
      fill(choices, buttons);
      swap(choices, grid);
    },
  };
}
