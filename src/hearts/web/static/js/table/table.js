// A table: an element and a source of events in, and a few controls out. It knows no rules and no server.

import { loadSheet } from "../lib/art.js";
import { t } from "../lib/words.js";
import { createBoard } from "./board.js";
import { createDecision, DOUBLE_TAP_MS } from "./decision.js";
import { createGame } from "./game.js";
import { createHand } from "./hand.js";
import { apply, emptyPicture } from "./picture.js";
import { createPrompt } from "./prompt.js";
import { createQueue } from "./queue.js";
import { createSeats } from "./seats.js";
import { createStage } from "./stage.js";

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
  const game = createGame(element, source.answer !== undefined);
  /** @type {Parts} */
  const parts = {
    board: createBoard(game),
    hand: createHand(game),
    prompt: createPrompt(game),
    seats: createSeats(game),
  };
  const { hand, prompt, seats } = parts;
  const stage = createStage(game, parts);
  const decision = createDecision(game, parts, answer, source);
  /** Moves that are about to be taken back aren't worth watching. @type {TableEvent | undefined} */
  let undoAhead;
  const queue = createQueue({
    setHurried: (isBehind) => game.clock.setHurried(isBehind || undoAhead !== undefined),
    onIdle: settle,
  });
  const drawings = Promise.all(["deck", "cast", "icons"].map(loadSheet));
  /** The step that the viewer has answered, which a slow source may still ask. @type {Question["step"] | undefined} */
  let answered;

  /** @param {Update} update */
  function show(update) {
    const { restart, events, question } = update;
    game.update = update;
    if (restart || !decision.isAsking(question)) decision.withdraw();
    if (restart) {
      answered = undefined;
      undoAhead = undefined;
      queue.clear();
      queue.add([() => rebuild(restart.viewer, restart.past)]);
    }
    undoAhead = events.findLast(({ type }) => type === "undo") ?? undoAhead;
    if (restart || undoAhead) game.clock.skip();
    queue.add(events.map((event) => () => perform(event)));
  }

  /** @param {TableEvent} event */
  async function perform(event) {
    if (event === undoAhead) {
      undoAhead = undefined;
      game.clock.setHurried(false);
    }
    await stage.perform(event);
    await afterwards(event);
  }

  /** @param {number} viewer @param {TableEvent[]} past */
  async function rebuild(viewer, past) {
    await drawings;
    game.isPlayingOut = false;
    game.picture = past.reduce(apply, emptyPicture(viewer));
    stage.render();
    await afterwards(past.at(-1));
  }

  /** @param {TableEvent | undefined} event @returns {Promise<unknown> | undefined} */
  const afterwards = (event) => (event?.type === "hand_end" ? source.afterHand?.(event, table) : undefined);

  function settle() {
    const { question, waiting } = game.update;
    if (question && question.step === answered) {
      seats.render();
    } else {
      seats.setTurn(waiting);
      if (question) decision.ask(question);
      else prompt.sayWaiting(waiting);
    }
    source.caughtUp?.(table);
  }

  /** The viewer's move shows at once, while the source hears of it. @param {Question} question @param {Answer} given */
  function answer(question, given) {
    const cards = Array.isArray(given) ? given : null;
    answered = question.step;
    game.isPlayingOut = cards === null;
    // No turn starts before this, so a double tap can't play two cards.
    queue.holdIdle(game.clock.hold(DOUBLE_TAP_MS));
    if (cards) {
      const { viewer: seat, heartsBroken } = game.picture;
      const shown = stage.perform(
        question.phase === "pass"
          ? { n: 0, type: "pass", seat, cards }
          : { n: 0, type: "play", seat, card: cards[0], hearts_broken: heartsBroken },
      );
      queue.add([() => shown]);
    }
    source.answer?.(question, given);
  }

  const table = {
    /** The picture and the players' names, to read. */
    game,
    setPaused: game.clock.setPaused,
    skip: game.clock.skip,
    moveFocus: hand.moveFocus,
    /** Take every card, and every word about one, off the page. */
    clear() {
      game.picture = emptyPicture(game.picture.viewer);
      decision.withdraw();
      stage.render();
      prompt.clear();
    },
    /** Stop asking for this step, as the source is answering it some other way. @param {Question["step"]} step */
    withdraw(step) {
      answered = step;
      decision.withdraw();
    },
    /** Follow a change of settings. */
    refresh() {
      if (!game.picture.passing) return;
      seats.render();
      parts.board.renderSigns();
      decision.refresh();
    },
    /** Have a seat say a few words. @param {number} seat @param {string} words */
    speak(seat, words) {
      seats.bubble(seat, words, "speech");
      prompt.announce(t("{name}: {words}", { name: game.nameOf(seat), words }));
    },
  };
  source.start(show);
  return table;
}
