// The viewer's cards. Each button is the strip of its card that shows, so no two targets overlap.

import { cardFace, cardName, sorted } from "../lib/cards.js";
import { el, find, setVariables } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { game } from "./game.js";
import { cardsPlayedBy } from "./picture.js";

/** @typedef {{legal?: string[], chosen?: string[], hinted?: string[], choosing?: boolean}} Marks */

const WIDEST_STEP = 0.78;

const root = find("#hand");
const ruler = find("#hand-ruler");
/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {Marks} */
let marks = {};
let usesKeys = false;
let room = { width: 0, card: 0, rows: 1 };

/** @param {string} card */
export const faceOf = (card) => buttons.get(card)?.firstElementChild;

const inOrder = () => sorted(game.picture.hand, settings.sort);

/** @param {Marks} [newMarks] */
export function renderHand(newMarks = marks) {
  marks = newMarks;
  const cards = inOrder();
  for (const [card, button] of buttons) {
    if (cards.includes(card)) continue;
    const neighbour = button.nextElementSibling ?? button.previousElementSibling;
    if (button === document.activeElement && neighbour instanceof HTMLElement) neighbour.focus();
    button.remove();
    buttons.delete(card);
  }
  cards.forEach((card, index) => {
    const button = buttons.get(card) ?? el("button", { type: "button", "data-card": card }, cardFace(card));
    buttons.set(card, button);
    if (root.children[index] !== button) root.insertBefore(button, root.children[index] ?? null);
    mark(button, card);
  });
  layOut(cards);
}

/** @param {HTMLButtonElement} button @param {string} card */
function mark(button, card) {
  const { picture, viewer } = game;
  const states = {
    playable: marks.legal?.includes(card) ?? false,
    received: picture.received.includes(card) && cardsPlayedBy(picture, viewer) === 0,
    suggested: marks.hinted?.includes(card) ?? false,
  };
  const chosen = marks.chosen?.includes(card) ?? false;
  const words = Object.entries(states).flatMap(([word, holds]) => (holds ? [word] : []));
  const looks = [...words, chosen && "chosen", marks.legal && !states.playable && "resting"];
  button.className = looks.flatMap((look) => (look ? [`is-${look}`] : [])).join(" ");
  button.setAttribute("aria-label", [cardName(card), ...words].join(", "));
  if (marks.choosing) button.setAttribute("aria-pressed", String(chosen));
  else button.removeAttribute("aria-pressed");
}

/** The stylesheet allows two rows where one would leave a card less than a thumb's width. @param {string[]} cards */
function layOut(cards) {
  const span = room.width - room.card;
  const upper = room.rows === 2 && cards.length > 7 ? Math.floor(cards.length / 2) : 0;
  [cards.slice(0, upper), cards.slice(upper)].forEach((row, rowNumber) => {
    const step = Math.min(WIDEST_STEP * room.card, span / Math.max(1, row.length - 1));
    const left = (span - step * (row.length - 1)) / 2;
    row.forEach((card, index) => {
      const button = /** @type {HTMLButtonElement} */ (buttons.get(card));
      const fromMiddle = index - (row.length - 1) / 2;
      setVariables(button, { x: `${left + index * step}px`, step: `${step}px`, row: rowNumber, fromMiddle });
    });
  });
}

/** Put the keyboard on a card, if it is in use and not busy elsewhere. @param {string[]} wanted */
export function focusCard(wanted) {
  const active = document.activeElement;
  const isIdle = active === document.body || root.contains(active) || !active?.getClientRects().length;
  if (!usesKeys || !isIdle || wanted.some((card) => buttons.get(card) === active)) return;
  buttons.get(inOrder().find((card) => wanted.includes(card)) ?? "")?.focus({ preventScroll: true });
}

/** @param {number} direction -1 or 1. */
export function moveFocus(direction) {
  const row = inOrder().map((card) => buttons.get(card));
  const index = row.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  row.at(index < 0 ? Math.min(direction, 0) : (index + direction) % row.length)?.focus();
}

/** @param {(card: string) => void} onTap */
export function wireHand(onTap) {
  root.addEventListener("click", ({ target }) => {
    const card = target instanceof Element && target.closest("button")?.dataset.card;
    if (card) onTap(card);
  });
  // A held key would otherwise go on to play the next turn's card too.
  root.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => {
      usesKeys = type === "keydown";
    });
  }
  const measure = () => {
    const rows = Number(getComputedStyle(root).getPropertyValue("--rows"));
    room = { width: root.clientWidth, card: ruler.getBoundingClientRect().width, rows };
    layOut(inOrder().filter((card) => buttons.has(card)));
  };
  const observer = new ResizeObserver(measure);
  for (const element of [root, ruler]) observer.observe(element);
  measure();
}
