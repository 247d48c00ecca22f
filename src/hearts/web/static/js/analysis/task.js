// What the board asks for next, and what a tap then does.

import { isolated } from "../lib/dom.js";
import { rich, t, tn } from "../lib/i18n.js";
import { PASS_SIGNS } from "../table/board.js";
import { HAND_SIZE, PASS_SIZE } from "../table/model.js";
import { namesOf } from "./address.js";
import { withHeld, withMoves } from "./lines.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {BoardState} from "../lib/types.js" */
/** @import {Board} from "./address.js" */

/**
 * It has either keys to tap, or choices.
 * @typedef {object} Task
 * @property {[title: string, detail: Content]} [caption] In place of the table's own.
 * @property {Content} [help]
 * @property {(card: string) => boolean} [isPossible]
 * @property {string[]} [chosen] A tap on one of these takes it back.
 * @property {(card: string) => Board} [tap]
 * @property {[label: Content, after: Board][]} [choices]
 */

/** @param {string[]} cards @param {string} card */
const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];

/** @param {number} count */
const more = (count) => tn("Tap {count} more", "Tap {count} more", count);

/** Until there is a position. @param {Board} board @returns {Task} */
export function openingTask(board) {
  const own = board.deal[board.seat];
  if (own.length >= HAND_SIZE) {
    const ways = /** @type {[NonNullable<Board["passing"]>, string][]} */ (Object.entries(PASS_SIGNS));
    return {
      caption: [t("The pass"), t("Which way?")],
      help: t("Choose which way the cards were passed."),
      choices: ways.map(([passing, label]) => [label, { ...board, passing }]),
    };
  }
  return {
    caption: [t("Your cards"), more(HAND_SIZE - own.length)],
    help: t("Tap the 13 cards that you were dealt, then the pass, then each card as it was played."),
    isPossible: () => true,
    chosen: own,
    tap(card) {
      const passing = board.rules.includes("no_passing") ? "keep" : board.passing;
      return { ...board, passing, deal: board.deal.with(board.seat, toggled(own, card)) };
    },
  };
}

/** The first seat whose cards aren't all known, if there is one. @param {Board} board @param {BoardState} state */
export function unknownSeat(board, { seats }) {
  const fromOwn = seats.map((_, step) => (board.seat + step) % seats.length);
  return fromOwn.find((seat) => seats[seat].hand.length < seats[seat].may_hold.length);
}

/** @param {Board} board @param {BoardState} state @returns {Task} */
export function taskOf(board, state) {
  const { seats, to_move: movers, possible } = state;
  /** @param {string} sentence @param {number} seat */
  const about = (sentence, seat) => rich(sentence, { name: isolated(seats[seat].name) });
  const [mover] = movers;
  const shown = board.adding ? unknownSeat(board, state) : undefined;

  if (shown !== undefined) {
    const { hand, may_hold: mayHold } = seats[shown];
    const left = HAND_SIZE - state.plays.filter(([seat]) => seat === shown).length - hand.length;
    return {
      caption: [seats[shown].name, more(left)],
      help: about(t("Tap the cards that {name} holds now."), shown),
      isPossible: (card) => mayHold.includes(card) && !hand.includes(card),
      tap: (card) => withHeld(board, shown, card),
    };
  }
  const resumed = { ...board, adding: false };
  if (movers.length > 1) {
    return {
      caption: [t("Trick {number}", { number: 1 }), t("Who leads?")],
      help: t("Choose who led the 2♣."),
      choices: movers.map((seat) => [
        isolated(seats[seat].name),
        withMoves(resumed, [{ seat, cards: possible }]),
      ]),
    };
  }
  const isPossible = (/** @type {string} */ card) => possible.includes(card);
  if (!state.is_passing) {
    return {
      help: mover !== undefined && about(t("Tap the card that {name} plays."), mover),
      isPossible,
      tap: (card) => withMoves(resumed, [{ seat: mover, cards: [card] }]),
    };
  }
  const isYours = mover === board.seat && !namesOf(board)[mover];
  const isIncoming = !state.view && !board.names[board.seat];
  return {
    caption: [
      isIncoming ? t("What came in") : t("The pass"),
      [
        !isYours && !isIncoming && [isolated(seats[mover].name), " · "],
        more(PASS_SIZE - board.picked.length),
      ],
    ],
    help: about(t("Tap the three cards that {name} passes."), mover),
    isPossible,
    chosen: board.picked,
    tap(card) {
      const cards = toggled(board.picked, card);
      return cards.length < PASS_SIZE
        ? { ...board, picked: cards }
        : withMoves(resumed, [{ seat: mover, cards }]);
    },
  };
}
