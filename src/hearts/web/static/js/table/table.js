// A table: an element and a source of events in, and a few controls out. It knows no rules and no server.

import { loadSprites } from "../lib/art.js";
import { t } from "../lib/i18n.js";
import { createAnimator } from "./animator.js";
import { createBoard } from "./board.js";
import { createContext } from "./context.js";
import { createDecision, DOUBLE_TAP_MS } from "./decision.js";
import { createHand } from "./hand.js";
import { apply, emptyModel } from "./model.js";
import { createPrompt } from "./prompt.js";
import { createQueue } from "./queue.js";
import { createSeats } from "./seats.js";

/** @import {Answer, Question, Source, TableEvent, Update} from "./source.js" */

/**
 * @typedef {object} Parts
 * @property {ReturnType<typeof createBoard>} board
 * @property {ReturnType<typeof createHand>} hand
 * @property {ReturnType<typeof createPrompt>} prompt
 * @property {ReturnType<typeof createSeats>} seats
 */

/** @param {HTMLElement} element @param {Source} source */
export function createTable(element, source) {
  const context = createContext(element, source.answer !== undefined);
  /** @type {Parts} */
  const parts = {
    board: createBoard(context),
    hand: createHand(context),
    prompt: createPrompt(context),
    seats: createSeats(context),
  };
  const { hand, prompt, seats } = parts;
  const animator = createAnimator(context, parts);
  const decision = createDecision(context, parts, answer, source);
  /** An undo still in the queue. The events before it are shown without animation. @type {TableEvent | undefined} */
  let undoAhead;
  const queue = createQueue({
    setHurried: (isBehind) => context.timeline.setHurried(isBehind || undoAhead !== undefined),
    onIdle: onIdle,
  });
  const sprites = Promise.all(["deck", "cast", "icons"].map(loadSprites));
  /** The step that the viewer has answered. A late update may repeat its question. @type {Question["step"] | undefined} */
  let answered;

  /** @param {Update} update */
  function show(update) {
    const { restart, events, question } = update;
    context.update = update;
    if (restart || !decision.isAsking(question)) decision.withdraw();
    if (restart) {
      answered = undefined;
      undoAhead = undefined;
      queue.clear();
      queue.add([() => rebuild(restart.viewer, restart.past)]);
    }
    undoAhead = events.findLast(({ type }) => type === "undo") ?? undoAhead;
    if (restart || undoAhead) context.timeline.skip();
    queue.add(events.map((event) => () => perform(event)));
  }

  /** @param {TableEvent} event */
  async function perform(event) {
    if (event === undoAhead) {
      undoAhead = undefined;
      context.timeline.setHurried(false);
    }
    await animator.perform(event);
    await afterEvent(event);
  }

  /** @param {number} viewer @param {TableEvent[]} past */
  async function rebuild(viewer, past) {
    await sprites;
    context.isPlayingOut = false;
    context.model = past.reduce(apply, emptyModel(viewer));
    animator.render();
    await afterEvent(past.at(-1));
  }

  /** @param {TableEvent | undefined} event @returns {Promise<unknown> | undefined} */
  const afterEvent = (event) => (event?.type === "hand_end" ? source.afterHand?.(event, table) : undefined);

  function onIdle() {
    const { question, waiting } = context.update;
    if (question && question.step === answered) {
      seats.render();
    } else {
      seats.setTurn(waiting);
      if (question) decision.ask(question);
      else prompt.sayWaiting(waiting);
    }
    source.caughtUp?.(table);
  }

  /** Show the viewer's move at once, without waiting for the source to confirm it. @param {Question} question @param {Answer} given */
  function answer(question, given) {
    const cards = Array.isArray(given) ? given : null;
    answered = question.step;
    context.isPlayingOut = cards === null;
    // No turn starts before this, so a double tap can't play two cards.
    queue.holdIdle(context.timeline.waitFixed(DOUBLE_TAP_MS));
    if (cards) {
      const { viewer: seat, heartsBroken } = context.model;
      const shown = animator.perform(
        question.phase === "pass"
          ? { n: 0, type: "pass", seat, cards }
          : { n: 0, type: "play", seat, card: cards[0], hearts_broken: heartsBroken },
      );
      queue.add([() => shown]);
    }
    source.answer?.(question, given);
  }

  const table = {
    /** For reading the model and the players' names. */
    context,
    setPaused: context.timeline.setPaused,
    skip: context.timeline.skip,
    moveFocus: hand.moveFocus,
    /** Remove every card from the page, and all text that names one. */
    clear() {
      context.model = emptyModel(context.model.viewer);
      decision.withdraw();
      animator.render();
      prompt.clear();
    },
    /** Stop asking for this step, as the source is answering it some other way. @param {Question["step"]} step */
    withdraw(step) {
      answered = step;
      decision.withdraw();
    },
    /** Redraw after a change of settings. */
    refresh() {
      if (!context.model.passing) return;
      seats.render();
      parts.board.renderSigns();
      decision.refresh();
    },
    /** Show a speech bubble at a seat. @param {number} seat @param {string} words */
    speak(seat, words) {
      seats.bubble(seat, words, "speech");
      prompt.announce(t("{name}: {words}", { name: context.nameOf(seat), words }));
    },
  };
  source.start(show);
  return table;
}
