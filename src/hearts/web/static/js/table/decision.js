// The viewer's turn: what may be tapped, and what each tap does.

import { icon } from "../lib/art.js";
import { theCard } from "../lib/card-names.js";
import { cardToken } from "../lib/cards.js";
import { el, fill } from "../lib/dom.js";
import { rich, t, tc, tn } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { settings } from "../lib/settings.js";
import { currentTrick } from "./model.js";
import { sound } from "./sound.js";
import { tool } from "./tool.js";

/** @import {Answer, Question, Source} from "./source.js" */

export const DOUBLE_TAP_MS = 450;

/**
 * @param {import("./context.js").Context} context
 * @param {import("./table.js").Parts} parts
 * @param {NonNullable<Source["answer"]>} onAnswer
 * @param {Pick<Source, "hint" | "mayHint">} source
 */
export function createDecision(context, { hand, prompt }, onAnswer, { hint: getHint, mayHint }) {
  const { part, timeline, element } = context;
  /** While this is null, no tap can make a move. @type {Question | null} */
  let asked = null;
  /** @type {string[]} */
  let chosen = [];
  /** @type {string[]} */
  let hinted = [];
  let answeredAt = 0;

  /** @param {Question | undefined} question */
  const isAsking = (question) => asked !== null && asked.step === question?.step;

  /** @param {Question} question */
  function ask(question) {
    const isNew = !isAsking(question);
    asked = question;
    if (!isNew) return;
    render();
    if (question.phase === "pass") {
      const { passing, receivers, viewer } = context.model;
      fill(
        part("pass"),
        icon(`pass-${passing}`),
        el("span", {}, rich(t("Pass to {name}"), { name: context.nameTag(receivers[viewer]) })),
      );
    }
    sayTurn(question);
    hand.focus(question.legal);
    playIfForced();
  }

  /** @param {Question} question */
  const sayTurn = (question) => (question.phase === "pass" ? prompt.askToPass() : prompt.askToPlay(question));

  async function playIfForced() {
    const question = asked;
    if (!settings.auto_play || question?.phase !== "play" || question.legal.length !== 1) return;
    await timeline.wait(450);
    if (settings.auto_play && isAsking(question)) answer(question.legal);
  }

  function forget() {
    asked = null;
    chosen = [];
    hinted = [];
    fill(part("offers"));
    element.dataset.asking = "";
  }

  function render() {
    const isPass = asked?.phase === "pass";
    const legal = asked && !isPass ? asked.legal : undefined;
    hand.render({ legal, chosen, hinted, choosing: isPass || (legal && settings.tap === "twice") });
    element.dataset.asking = asked?.phase ?? "";
    part("passing").hidden = !isPass;
    part("pass-count").textContent = tn("{count} of 3 chosen", "{count} of 3 chosen", chosen.length);
    part("pass").toggleAttribute("disabled", chosen.length !== 3);
    const canFinish = asked?.can_finish && !context.hidesPoints();
    const tricksLeft = context.model.hands[context.model.viewer].length;
    part("finish").hidden = !canFinish;
    // With one card left, claiming would save no tap.
    part("claim").hidden = !asked?.can_claim || canFinish || tricksLeft < 2;
    part("claim").textContent = tn("Claim the last trick", "Claim the last {count} tricks", tricksLeft);
    part("hint").toggleAttribute("disabled", !asked);
  }

  /** @param {Answer} given */
  function answer(given) {
    const question = asked;
    if (!question) return;
    forget();
    answeredAt = performance.now();
    onAnswer(question, given);
    // Redrawing the hand is slow on a phone, so it waits until the card's first frame is painted.
    requestAnimationFrame(() => setTimeout(render));
  }

  /** @param {string} card */
  function tap(card) {
    if (!asked) return tapOutOfTurn(card);
    if (asked.phase === "pass") {
      if (chosen.includes(card)) choose(chosen.filter((other) => other !== card));
      else if (chosen.length < 3) choose([...chosen, card]);
      else refuse(card, t("That's three already. Tap a chosen card to put it back."));
    } else if (!asked.legal.includes(card)) {
      refuse(card, asked.refusals[card]);
    } else if (settings.tap === "twice" && !chosen.includes(card)) {
      choose([card]);
      prompt.say(t("Tap {card} again to play it.", { card: theCard(card) }), "turn");
    } else {
      answer([card]);
    }
  }

  /** @param {string} card */
  function tapOutOfTurn(card) {
    // Ignore the second half of a double tap, and a tap that skips the pause after a trick.
    const isStray =
      performance.now() - answeredAt < DOUBLE_TAP_MS || currentTrick(context.model).length === 4;
    if (!isStray) refuse(card, t("It isn't your turn yet."));
  }

  /** @param {string[]} cards */
  function choose(cards) {
    chosen = cards;
    sound("choose");
    render();
    if (cards.length === 3) prompt.announce(t("Three chosen. The up arrow goes to the pass button."));
  }

  /** @param {string} card @param {string} reason */
  function refuse(card, reason) {
    prompt.say(reason, "refusal");
    sound("refuse");
    const face = hand.faceOf(card);
    const shake = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    if (face) timeline.animate(face, shake, 300);
  }

  async function showHint() {
    const question = asked;
    if (!question || !getHint || !((await mayHint?.()) ?? true) || !isAsking(question)) return;
    prompt.say(t("Thinking…"));
    const hint = await getHint(() => chosen).catch((error) => {
      if (isAsking(question)) prompt.say(t("Your turn."), "turn");
      throw error;
    });
    if (!isAsking(question)) return;
    hinted = hint.cards;
    render();
    const advice = rich(t("Try {cards}."), { cards: hint.cards.map(cardToken) });
    // The reason for a pass begins by naming its cards.
    prompt.say(
      [question.phase === "play" && [el("b", {}, advice), " "], el("span", {}, hint.reason)],
      "advice",
    );
    // Close comes where Hint was, so the second half of a double tap may land on it.
    const close = tool(
      "close",
      tc("button", "Close"),
      (event) => Number(event?.detail) > 1 || closeHint(question),
    );
    const hadFocus = part("hint") === document.activeElement;
    fill(part("offers"), hint.offers, close);
    if (hadFocus) close.focus();
  }

  /** @param {Question} question */
  function closeHint(question) {
    hinted = [];
    fill(part("offers"));
    render();
    sayTurn(question);
    part("hint").focus();
  }

  hand.onTap(tap);
  part("pass").addEventListener("click", () => answer(chosen));
  part("finish").addEventListener("click", () => answer("finish"));
  part("claim").addEventListener("click", () => answer("claim"));
  part("hint").addEventListener("click", userAction(showHint));
  render();

  return {
    ask,
    isAsking,
    withdraw() {
      if (!asked) return;
      forget();
      render();
    },
    refresh() {
      render();
      playIfForced();
    },
  };
}
