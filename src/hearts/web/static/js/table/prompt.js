// The status line above the hand, and the log that a screen reader announces.

import { suitName } from "../lib/card-names.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { saveSettings, settings } from "../lib/settings.js";
import { sinceLastTurn } from "./last-trick.js";
import { currentTrick, justReceived } from "./model.js";
import { whoThinks } from "./sentences.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Question} from "./source.js" */

const FIRST_TIME = {
  pass: t("Fewest points wins. Tap three cards to pass: high spades and hearts are risky to keep."),
  received: t("The starred cards were passed to you. Your turn: tap a raised card to play it."),
  lead: t("Your lead: tap a raised card. The highest card of that suit takes the trick."),
  follow: t("Your turn: follow suit with a raised card. Each heart you take is 1 point, the Q♠ 13."),
  discard: t("You have none of that suit, so you can't take this trick. Shed a risky card!"),
  lantern: t("The lantern is lit: one player has all the points. Taking all 26 shoots the moon!"),
};

/** @type {Record<string, string>} */
const PASSING = {
  left: t("Choose three cards to pass left."),
  right: t("Choose three cards to pass right."),
  across: t("Choose three cards to pass across."),
};

const LOG_LENGTH = 8;

/** @param {Node} node @returns {string} */
function spoken(node) {
  const label = node instanceof Element && node.getAttribute("aria-label");
  if (label) return ` ${label} `;
  return node.hasChildNodes() ? [...node.childNodes].map(spoken).join("") : (node.textContent ?? "");
}

/** @param {import("./context.js").Context} context */
export function createPrompt(context) {
  const line = context.part("prompt");
  const log = context.part("log");

  /** @param {Content} content @param {"" | "turn" | "advice" | "refusal"} [tone] */
  function say(content, tone = "") {
    fill(line, el("span", {}, content)).dataset.tone = tone;
    // A line with no tone repeats the log, so it isn't announced again.
    if (tone) announce(spoken(line));
  }

  /** @param {Content} sentence */
  function announce(sentence) {
    log.append(el("p", {}, sentence));
    if (log.children.length > LOG_LENGTH) log.firstElementChild?.remove();
  }

  /**
   * Explain the first of these steps that is new to the player. Returns whether there was one.
   * @param {(keyof typeof FIRST_TIME | false)[]} steps
   */
  function explainOnce(...steps) {
    const step = steps.find((name) => name && !settings.prompts_seen.includes(name));
    if (!step) return false;
    say(FIRST_TIME[step], "advice");
    settings.prompts_seen.push(step);
    saveSettings({ prompts_seen: settings.prompts_seen }).catch(() => "it is shown once more");
    return true;
  }

  return {
    say,
    announce,

    askToPass() {
      if (!explainOnce("pass")) say(PASSING[context.model.passing ?? ""], "turn");
    },

    /** @param {Question} question */
    askToPlay({ legal, can_finish: canFinish }) {
      const { model, update } = context;
      const recap = update.recaps && sinceLastTurn(context);
      if (recap) return say(recap, "turn");
      const led = currentTrick(model)[0]?.[1];
      const kind = !led ? "lead" : legal[0][1] === led[1] ? "follow" : "discard";
      const hasReceived = justReceived(model).length > 0;
      const isLit = model.lantern !== null && !context.hidesPoints();
      if (explainOnce(hasReceived && "received", kind, isLit && "lantern")) return;
      if (canFinish && !context.hidesPoints())
        return say(t("Your turn. No points are left to take."), "turn");
      if (!led) return say(t("Your lead."), "turn");
      const suit = suitName(led[1]);
      say(
        kind === "follow"
          ? t("Your turn: follow {suit}.", { suit })
          : t("Your turn: you have no {suit}.", { suit }),
        "turn",
      );
    },

    /** @param {number[]} seats Those whose turn it is. */
    sayWaiting(seats) {
      const { players, remark } = context.update;
      if (seats.length === 0) return;
      if (remark) return say(remark);
      if (seats.length > 1) return say(t("Waiting for the others to pass…"));
      const [seat] = seats;
      if (players[seat].kind === "bot") return say(whoThinks(context, seat));
      say(context.about(seat, t("Waiting for you…"), t("Waiting for {name}…")));
    },

    clear() {
      say("");
      fill(log);
    },
  };
}
