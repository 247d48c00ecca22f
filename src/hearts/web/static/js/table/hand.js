// The viewer's cards. Each button is the strip of its card that shows, so no two targets overlap.

import { cardName } from "../lib/card-names.js";
import { cardFace, sorted } from "../lib/cards.js";
import { el, setVariables } from "../lib/dom.js";
import { tc } from "../lib/i18n.js";
import { usesKeys } from "../lib/input-lock.js";
import { settings } from "../lib/settings.js";
import { justReceived } from "./model.js";
import { upperRow } from "./rows.js";

/** @typedef {{legal?: string[], chosen?: string[], hinted?: string[], choosing?: boolean}} Marks */

/** @type {Record<string, string>} */
const STATES = {
  playable: tc("card", "playable"),
  received: tc("card", "received"),
  suggested: tc("card", "suggested"),
};

/** @param {import("./context.js").Context} context */
export function createHand(context) {
  const root = context.part("hand");
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  /** @type {Marks} */
  let marks = {};
  /** @type {string[]} */
  let upper = [];

  const inOrder = () => sorted(context.model.hands[context.model.viewer], settings.sort);

  /** @param {HTMLButtonElement} button @param {string} card */
  function mark(button, card) {
    const states = {
      playable: marks.legal?.includes(card) ?? false,
      received: justReceived(context.model).includes(card),
      suggested: marks.hinted?.includes(card) ?? false,
    };
    const chosen = marks.chosen?.includes(card) ?? false;
    const held = Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
    const looks = [...held, chosen && "chosen", marks.legal && !states.playable && "resting"];
    button.className = looks.flatMap((look) => (look ? [`is-${look}`] : [])).join(" ");
    button.setAttribute("aria-label", [cardName(card), ...held.map((state) => STATES[state])].join(", "));
    if (marks.choosing) button.setAttribute("aria-pressed", String(chosen));
    else button.removeAttribute("aria-pressed");
  }

  return {
    /** @param {string} card */
    faceOf: (card) => (root.isConnected ? buttons.get(card)?.querySelector("span") : undefined),

    /** @param {Marks} [newMarks] */
    render(newMarks = marks) {
      marks = newMarks;
      const cards = inOrder();
      for (const [card, button] of buttons) {
        if (cards.includes(card)) continue;
        const neighbour = button.nextElementSibling ?? button.previousElementSibling;
        if (button === document.activeElement && neighbour instanceof HTMLElement) neighbour.focus();
        button.remove();
        buttons.delete(card);
      }
      upper = upperRow(cards, upper, settings.sort !== "rank");
      cards.forEach((card, index) => {
        const button =
          buttons.get(card) ?? el("button", { type: "button", "data-card": card }, cardFace(card));
        buttons.set(card, button);
        if (root.children[index] !== button) root.insertBefore(button, root.children[index] ?? null);
        mark(button, card);
        place(button, card, cards, upper);
      });
    },

    /** Focus one of these cards, if the player is using the keyboard and has focused nothing else. @param {string[]} wanted */
    focus(wanted) {
      const active = document.activeElement;
      const isIdle = active === document.body || root.contains(active) || !active?.getClientRects().length;
      if (!usesKeys() || !isIdle || wanted.some((card) => buttons.get(card) === active)) return;
      buttons.get(inOrder().find((card) => wanted.includes(card)) ?? "")?.focus({ preventScroll: true });
    },

    /** @param {number} direction -1 or 1. */
    moveFocus(direction) {
      const row = inOrder().map((card) => buttons.get(card));
      const index = row.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
      row.at(index < 0 ? Math.min(direction, 0) : (index + direction) % row.length)?.focus();
    },

    /** @param {(card: string) => void} listener */
    onTap(listener) {
      root.addEventListener("click", ({ target }) => {
        const card = target instanceof Element && target.closest("button")?.dataset.card;
        if (card) listener(card);
      });
    },
  };
}

/**
 * Give a card its place both in one row and in two. The stylesheet picks whichever fits the screen.
 * @param {HTMLButtonElement} button
 * @param {string} card
 * @param {string[]} cards
 * @param {string[]} upper
 */
function place(button, card, cards, upper) {
  const row = upper.includes(card) ? upper : cards.filter((each) => !upper.includes(each));
  setVariables(button, {
    "one-row-place": cards.indexOf(card) - (cards.length - 1) / 2,
    "one-row-gaps": Math.max(1, cards.length - 1),
    "two-row-place": row.indexOf(card) - (row.length - 1) / 2,
    "two-row-gaps": Math.max(1, row.length - 1),
    "two-row-row": Number(row !== upper),
  });
}
