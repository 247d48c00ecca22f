// Making moves on the board. A move that leaves the line being shown starts another, so none is ever lost.

import { boardOf, isSameMove } from "./address.js";

/** @import {BoardMove, BoardPosition} from "../lib/types.js" */
/** @import {Board, Line} from "./address.js" */

/** @param {BoardMove} move */
const isPass = (move) => move.cards.length > 1;

/** How many moves two lines share. @param {BoardMove[]} one @param {BoardMove[]} other */
export function shared(one, other) {
  const parting = one.findIndex((move, index) => !isSameMove(move, other[index]));
  return parting < 0 ? one.length : parting;
}

/** The board with these moves made, from where it stands. @param {Board} board @param {BoardMove[]} made @returns {Board} */
export function withMoves(board, made) {
  const { lines, on, at } = board;
  const line = lines[on];
  const moves = [...line.moves.slice(0, at), ...made];
  const after = { ...board, at: moves.length, picked: [] };
  const holding = [line, ...lines].find((each) => shared(moves, each.moves) === moves.length);
  if (holding) return { ...after, on: lines.indexOf(holding) };
  if (at === line.moves.length) return { ...after, lines: lines.with(on, { ...line, moves }) };

  // The seats pass at the same time, so another pass leaves the others' as they were.
  const isNewPass = moves.slice(shared(moves, line.moves)).some(isPass);
  const others = line.moves.slice(moves.length).filter(isPass);
  /** @type {Line} */
  const branch = { moves: [...moves, ...others], held: isNewPass ? line.held.map(() => []) : line.held };
  return { ...after, lines: [...lines, branch], on: lines.length, at: branch.moves.length };
}

/** The board with one more card that a seat is known to hold. @param {Board} board @param {number} seat @param {string} card @returns {Board} */
export function withHeld(board, seat, card) {
  const line = board.lines[board.on];
  const held = line.held.with(seat, [...line.held[seat], card]);
  return { ...board, lines: board.lines.with(board.on, { ...line, held }) };
}

/** Another line, at the same moment. @param {Board} board @param {number} on @returns {Board} */
export function onLine(board, on) {
  return { ...board, on, at: Math.min(board.at, board.lines[on].moves.length), picked: [], adding: false };
}

/** @param {Board} board @returns {Board} */
export function withoutLine(board) {
  return onLine({ ...board, lines: board.lines.filter((_, index) => index !== board.on) }, 0);
}

/** Two people's hands, at the first card where they differ. @param {{position: BoardPosition, points: number}[]} played @returns {Board} */
export function sideBySide(played) {
  const lines = played.map(({ position: { moves, held, names, seat }, points }) => ({
    moves,
    held,
    by: { name: names[seat], points },
  }));
  return { ...boardOf(played[0].position), lines, at: shared(lines[0].moves, lines[1].moves) };
}

/** The other lines that part from the one shown at this very move, each with its own. @param {Board} board */
export function rivalsOf({ lines, on, at }) {
  return lines.flatMap((line) =>
    line.moves[at] && lines[on].moves[at] && shared(line.moves, lines[on].moves) === at
      ? [{ line, cards: line.moves[at].cards }]
      : [],
  );
}

/** The move by which a line leaves those before it, and its trick: null for a pass. @param {Line[]} lines @param {number} index */
export function departure(lines, index) {
  const { moves } = lines[index];
  const at = Math.max(...lines.slice(0, index).map((earlier) => shared(moves, earlier.moves)));
  const move = moves[at] ?? moves[moves.length - 1];
  const plays = moves.slice(0, at).filter((each) => !isPass(each)).length;
  return { cards: move.cards, trick: isPass(move) ? null : Math.floor(plays / 4) + 1 };
}
