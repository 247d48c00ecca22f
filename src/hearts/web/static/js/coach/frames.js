// A hand with every card known, as a list of frames to step through.

import { sideOf } from "../lib/players.js";

/** @import {Line, OpenHand, TrickOutcome} from "../lib/types.js" */
/** @import {Sitter, TableEvent} from "../table/source.js" */

/**
 * In a hand that is unfinished, `next` is the seat to play, and `unknown` is as in an update.
 * @typedef {Pick<OpenHand, "seat" | "passing" | "receivers" | "deal" | "passes" | "plays" | "tricks" | "scores"> & {players: Sitter[], isYou?: boolean, next?: number, unknown?: string[]}} FullHand
 */

/**
 * `at` cards have been played. A full trick has its own frame, so the table is empty before each lead.
 * @typedef {{kind: "pass" | "turn" | "taken" | "end", at: number}} Frame
 */

/**
 * The table as it stood when a choice was made.
 * @typedef {Pick<FullHand, "seat" | "players" | "isYou" | "plays"> & {tricks: TrickOutcome[]}} Position
 */

/** @param {FullHand} hand @returns {Frame[]} */
export function framesOf({ passing, plays }) {
  /** @type {Frame[]} */
  const frames = passing === "keep" ? [] : [{ kind: "pass", at: 0 }];
  for (const at of plays.keys()) {
    frames.push({ kind: "turn", at });
    if (at % 4 === 3) frames.push({ kind: "taken", at: at + 1 });
  }
  return [...frames, { kind: "end", at: plays.length }];
}

/** @param {Frame} frame @param {{at: number | null}} choice */
export const isMadeAt = ({ kind, at }, choice) =>
  choice.at === null ? kind === "pass" : kind === "turn" && at === choice.at;

/** The whole hand that a line belongs to, from after the pass. @param {Position} position @param {Line} line @returns {FullHand} */
export function fullHandOf(position, { hands, plays, tricks, scores }) {
  const gone = (/** @type {number} */ seat) =>
    position.plays.flatMap(([by, card]) => (by === seat ? [card] : []));
  return {
    ...position,
    unknown: [],
    passing: "keep",
    receivers: [],
    passes: [],
    deal: hands.map((cards, seat) => [...cards, ...gone(seat)]),
    plays: [...position.plays, ...plays],
    tricks: [...position.tricks, ...tricks],
    scores,
  };
}

/** The events up to a frame. A face-up table doesn't show `lantern` or `hearts_broken`, so they are dummies. @param {FullHand} hand @param {Frame} frame @returns {Generator<TableEvent>} */
export function* eventsUntil(
  { seat: viewer, passing, receivers, deal, passes, plays, tricks, scores, players },
  { kind, at },
) {
  const n = 0;
  let points = [0, 0, 0, 0];
  yield {
    n,
    type: "deal",
    hand_number: 1,
    passing,
    receivers,
    totals: points,
    cards: deal[viewer],
    hands: deal,
  };
  if (kind === "pass") return;
  if (passing !== "keep") {
    for (const [seat, cards] of passes.entries()) yield { n, type: "pass", seat, cards };
    const giver = receivers.indexOf(viewer);
    yield { n, type: "receive", giver, cards: passes[giver] };
  }
  for (const [index, [seat, card]] of plays.slice(0, at).entries()) {
    yield { n, type: "play", seat, card, hearts_broken: false };
    if (index % 4 < 3) continue;
    const { winner, worth } = tricks[(index - 3) / 4];
    const added = points.map((had, each) => had + (sideOf(players, winner).includes(each) ? worth : 0));
    points = kind === "end" && index + 1 === at ? scores : added;
    yield { n, type: "trick", winner, worth, points, lantern: null, hearts_broken: false };
  }
}
