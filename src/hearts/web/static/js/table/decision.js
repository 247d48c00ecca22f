// The viewer's turn: what may be tapped, and what each tap does.

import { request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { cardName, cardToken, receiverOf, suitName } from "../lib/cards.js";
import { el, fill, find } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { settings } from "../lib/settings.js";
import { animate, wait } from "./clock.js";
import { game, nameTag } from "./game.js";
import { DOUBLE_TAP_MS, faceOf, focusCard, renderHand, wireHand } from "./hand.js";
import { cardsPlayedBy, currentTrick } from "./picture.js";
import { announce, explainOnce, say } from "./prompt.js";
import { sinceLastTurn } from "./recall.js";
import { sound } from "./sound.js";

/** @import {State} from "../lib/types.js" */
/** @typedef {(asked: State, cards: string[] | null) => void} Answer No cards means "finish the hand". */

/** On a first start, the engine may still be compiling. */
const HINT_PATIENCE_MS = 180_000;

const passButton = find("#pass", HTMLButtonElement);
const finishButton = find("#finish", HTMLButtonElement);
const hintButton = find("#hint", HTMLButtonElement);

/** The state being answered. While it is null, no tap can make a move. @type {State | null} */
let asked = null;
/** @type {string[]} */
let chosen = [];
/** @type {string[]} */
let hinted = [];
let answeredAt = 0;
/** @type {Answer} */
let onAnswer;

export const askedStep = () => asked?.step;

/** @param {State} state */
export function ask(state) {
  const isNew = asked?.step !== state.step;
  asked = state;
  if (!isNew) return;
  render();
  if (state.phase === "pass") {
    const receiver = nameTag(receiverOf(game.viewer, game.picture.passing));
    fill(passButton, icon(`pass-${game.picture.passing}`), el("span", {}, "Pass to ", receiver));
    if (!explainOnce("pass")) say(`Choose three cards to pass ${game.picture.passing}.`, "turn");
    focusCard(game.picture.hand);
  } else {
    promptPlay(state);
    focusCard(state.legal);
    playIfForced();
  }
}

/** @param {State} state */
function promptPlay(state) {
  const { picture, viewer } = game;
  const recap = game.isShared && sinceLastTurn();
  if (recap) return say(recap, "turn");
  const led = currentTrick(picture)[0]?.[1];
  const kind = !led ? "lead" : state.legal[0][1] === led[1] ? "follow" : "discard";
  const justReceived = picture.received.length > 0 && cardsPlayedBy(picture, viewer) === 0;
  if (explainOnce(justReceived && "received", kind, picture.lantern !== null && "lantern")) return;
  if (state.can_finish) return say("Your turn. No points are left to take.", "turn");
  if (!led) return say("Your lead.", "turn");
  say(`Your turn: ${kind === "follow" ? "follow" : "you have no"} ${suitName(led)}.`, "turn");
}

export async function playIfForced() {
  const state = asked;
  if (!settings.auto_play || state?.phase !== "play" || state.legal.length !== 1) return;
  await wait(450);
  if (asked?.step === state.step) answer(state.legal);
}

function forget() {
  asked = null;
  chosen = [];
  hinted = [];
  find("#table").dataset.asking = "";
}

export function withdraw() {
  forget();
  render();
}

function render() {
  const isPass = asked?.phase === "pass";
  const legal = asked && !isPass ? asked.legal : undefined;
  renderHand({ legal, chosen, hinted, choosing: isPass || (legal && settings.tap === "twice") });
  find("#table").dataset.asking = asked?.phase ?? "";
  find("#passing").hidden = !isPass;
  find("#pass-count").textContent = `${chosen.length} of 3 chosen`;
  passButton.disabled = chosen.length !== 3;
  finishButton.hidden = !asked?.can_finish;
  hintButton.disabled = !asked;
}

/** @param {string[] | null} cards */
function answer(cards) {
  const state = asked;
  if (!state) return;
  forget();
  answeredAt = performance.now();
  onAnswer(state, cards);
  // Lowering the other cards is slow on a slow phone, so it waits until this one is seen to move.
  requestAnimationFrame(() => setTimeout(render));
}

/** @param {string} card */
function tap(card) {
  if (!asked) return tapOutOfTurn(card);
  if (asked.phase === "pass") {
    if (chosen.includes(card)) choose(chosen.filter((other) => other !== card));
    else if (chosen.length < 3) choose([...chosen, card]);
    else refuse(card, "That's three already. Tap a chosen card to put it back.");
  } else if (!asked.legal.includes(card)) {
    refuse(card, asked.refusals[card]);
  } else if (settings.tap === "twice" && !chosen.includes(card)) {
    choose([card]);
    say(`Tap the ${cardName(card)} again to play it.`, "turn");
  } else {
    answer([card]);
  }
}

/** @param {string} card */
function tapOutOfTurn(card) {
  // These taps are the end of a double tap, or skip the pause after a trick.
  const isStray = performance.now() - answeredAt < DOUBLE_TAP_MS || currentTrick(game.picture).length === 4;
  if (!isStray) refuse(card, "It isn't your turn yet.");
}

/** @param {string[]} cards */
function choose(cards) {
  chosen = cards;
  sound("choose");
  render();
  if (cards.length === 3) announce("Three chosen. The up arrow goes to the pass button.");
}

/** @param {string} card @param {string} reason */
function refuse(card, reason) {
  say(reason, "refusal");
  sound("refuse");
  const face = faceOf(card);
  const shake = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  if (face) animate(face, shake, 300);
}

async function showHint() {
  const step = askedStep();
  say("Thinking…");
  /** @type {{cards: string[], reason: string}} */
  const hint = await request("GET", `${game.path}/hint`, undefined, HINT_PATIENCE_MS).catch((error) => {
    if (askedStep() === step) say("Your turn.", "turn");
    throw error;
  });
  if (!asked || asked.step !== step) return;
  hinted = hint.cards;
  render();
  say([el("b", {}, "Try ", hint.cards.map(cardToken)), " ", hint.reason], "advice");
}

/** @param {Answer} listener */
export function wireDecision(listener) {
  onAnswer = listener;
  wireHand(tap);
  passButton.addEventListener("click", () => answer(chosen));
  finishButton.addEventListener("click", () => answer(null));
  hintButton.addEventListener("click", attempt(showHint));
}
