// The line of words above the hand, and what a screen reader is told.

import { el, fill, find } from "../lib/dom.js";
import { saveSettings, settings } from "../lib/settings.js";

/** @import {Content} from "../lib/dom.js" */

const FIRST_TIME = {
  pass: "Fewest points wins. Tap three cards to pass: high spades and hearts are risky to keep.",
  received: "The starred cards were passed to you. Your turn: tap a raised card to play it.",
  lead: "Your lead: tap a raised card. The highest card of that suit takes the trick.",
  follow: "Your turn: follow suit with a raised card. Each heart you take is 1 point, the Q♠ 13.",
  discard: "You have none of that suit, so you can't take this trick. Shed a risky card!",
  lantern: "The lantern is lit: one player has all the points. Taking all 26 shoots the moon!",
};

const LOG_LENGTH = 8;

/** @param {Content} content @param {"" | "turn" | "advice" | "refusal"} [tone] */
export function say(content, tone = "") {
  const line = fill(find("#prompt"), el("span", {}, content));
  line.dataset.tone = tone;
  // Passing remarks repeat what the log has said, so only words meant for the player are read out.
  if (tone) announce(spoken(line));
}

/** @param {Node} node @returns {string} */
function spoken(node) {
  const label = node instanceof Element && node.getAttribute("aria-label");
  if (label) return ` ${label} `;
  return node.hasChildNodes() ? [...node.childNodes].map(spoken).join("") : (node.textContent ?? "");
}

/** @param {string} sentence */
export function announce(sentence) {
  const log = find("#log");
  log.append(el("p", {}, sentence));
  if (log.children.length > LOG_LENGTH) log.firstElementChild?.remove();
}

/**
 * Explain the first of these steps that is new to the player. Says whether there was one.
 * @param {(keyof typeof FIRST_TIME | false)[]} steps
 */
export function explainOnce(...steps) {
  const step = steps.find((name) => name && !settings.prompts_seen.includes(name));
  if (!step) return false;
  say(FIRST_TIME[step], "advice");
  settings.prompts_seen.push(step);
  saveSettings({ prompts_seen: settings.prompts_seen }).catch(() => "it is shown once more");
  return true;
}

export function clearWords() {
  say("");
  fill(find("#log"));
}
