// Explains one choice: the coach's verdict and reason, "Show me", and "Why not this one?" for each option.

import { COACH_TIMEOUT_MS, isFailure, request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { cardToken } from "../lib/cards.js";
import { button, el, fill } from "../lib/dom.js";
import { rooted } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { notify, userAction } from "../lib/notice.js";
import { showLines } from "./lines.js";
import { createOptions, sameCards } from "./options.js";
import { formatReason } from "./reasons.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Choice, Why} from "../lib/types.js" */
/** @import {Position} from "./frames.js" */

/** @typedef {(cards: string[]) => Promise<Why>} Ask */

/** A function that asks a `why` route about some cards, and caches the answers. @param {string} address @returns {Ask} */
export function createAsker(address) {
  /** @type {Map<string, Promise<Why>>} */
  const answers = new Map();
  return (cards) => {
    const url = new URL(rooted(address), location.href);
    for (const card of cards.toSorted()) url.searchParams.append("cards", card);
    const answer = answers.get(url.href) ?? request("GET", url.href, undefined, COACH_TIMEOUT_MS);
    answers.set(url.href, answer);
    answer.catch(() => answers.delete(url.href));
    return answer;
  };
}

/**
 * @param {object} explanation
 * @param {Choice} explanation.choice
 * @param {Content} explanation.headline
 * @param {string} [explanation.role] What to call the choice's own cards among the options.
 * @param {Position} explanation.position
 * @param {(cards: string[]) => Promise<Omit<Why, "costly">>} explanation.ask
 * @param {(cards: string[]) => void} [explanation.onPick]
 */
export function createExplanation({ choice, headline, role, position, ask, onPick }) {
  let picked = choice.cards;
  const title = el("h3");
  const reason = el("p");
  const figures = el("p", { class: "aside" });
  const details = el("details", { class: "figures" }, el("summary", {}, t("The figures")), figures);
  const showMe = button([icon("play"), t("Show me")], userAction(show), "button small primary");
  const verdict = el("div", { class: "verdict", "aria-live": "polite" }, showMe, title, reason);
  const options = createOptions(choice, role, pick);

  /** @param {Content} heading @param {Choice} [about] */
  function say(heading, about) {
    fill(title, heading);
    fill(reason, about ? formatReason(about.reason, about.facts) : t("Thinking…"));
    fill(figures, formatReason(about?.details ?? ""));
    showMe.hidden = !about?.shows;
  }

  /** @param {string[]} cards */
  async function pick(cards) {
    // Keep the height, so that a shorter answer doesn't move the buttons below it.
    verdict.style.minHeight = `${verdict.offsetHeight}px`;
    picked = cards;
    options.press(cards);
    onPick?.(cards);
    if (sameCards(cards, choice.cards)) return say(headline, choice);
    const asked = [...cards.map(cardToken), " "];
    say(asked);
    try {
      const why = await ask(cards);
      if (picked === cards) say([...asked, why.answer], why.choice);
    } catch (error) {
      if (!isFailure(error)) throw error;
      notify(error.message);
      if (picked === cards && verdict.isConnected) pick(choice.cards);
    }
  }

  async function show() {
    const cards = picked;
    const why = await ask(cards);
    if (picked === cards && verdict.isConnected && why.show) showLines(position, why.show);
  }

  say(headline, choice);
  options.press(picked);
  return { element: el("div", { class: "lesson" }, verdict, options.element, details), pick };
}
