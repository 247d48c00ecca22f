// What is on the board, and its spelling in the page's address.

import { SEATS } from "../lib/players.js";

/** @import {BoardMove, BoardPosition} from "../lib/types.js" */

/**
 * One way that the hand goes. The others' cards belong to it, as another pass would change them.
 * In a challenge, `by` is who played it, with no name for the reader, and what they scored.
 * @typedef {Pick<BoardPosition, "moves" | "held"> & {by?: {name: string, points: number}}} Line
 */

/**
 * @typedef {object} Cursor
 * @property {Line[]} lines The first is the one that was entered first.
 * @property {number} on Which line is shown.
 * @property {number} at How many of its moves are made.
 * @property {string[]} picked The cards so far of a pass that is being entered.
 * @property {boolean} adding Whether the others' cards are being entered.
 */

/** @typedef {Omit<BoardPosition, keyof Line | "passing"> & {passing: BoardPosition["passing"] | null} & Cursor} Board */

export const MOST_LINES = 8;

const PASSINGS = /** @type {const} */ (["left", "right", "across", "keep"]);

/** @param {string | null | undefined} text */
const cardsOf = (text) => text?.toUpperCase().match(/[2-9TJQKA][CDSH]/g) ?? [];

/** @param {string | null | undefined} text @returns {string[][]} */
const bySeatOf = (text) => SEATS.map((seat) => cardsOf(text?.split(".")[seat]));

/** @param {string[][]} hands */
const bySeatText = (hands) => (hands.flat()[0] ? hands.map((cards) => cards.join("")).join(".") : "");

/** @param {string | null} text @param {number} most */
const clamped = (text, most) => Math.max(0, Math.min(most, Math.trunc(Number(text)) || 0));

/** A line is its moves, each a seat and its cards, and then the others' cards. @param {string} text @param {string | null} by @returns {Line} */
function lineOf(text, by) {
  const [moves, held] = text.split("_");
  const [, points, name] = by?.match(/^(-?\d+)\.(.*)/) ?? [];
  return {
    ...(points && { by: { name, points: Number(points) } }),
    moves: (moves.match(/[0-3]\w+/g) ?? []).map((move) => ({
      seat: Number(move[0]),
      cards: cardsOf(move.slice(1)),
    })),
    held: bySeatOf(held),
  };
}

/** @param {Line} line */
function lineText({ moves, held }) {
  const made = moves.map(({ seat, cards }) => `${seat}${cards.join("")}`).join(".");
  return bySeatText(held) ? `${made}_${bySeatText(held)}` : made;
}

/** Any query gives a board. The server says what is wrong with its position. @param {string} search @returns {Board} */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const lines = (query.has("line") ? query.getAll("line") : [""])
    .slice(0, MOST_LINES)
    .map((text, index) => lineOf(text, query.get(`by${index}`)));
  const on = clamped(query.get("on"), lines.length - 1);
  const { length } = lines[on].moves;
  return {
    seat: clamped(query.get("seat"), 3),
    passing: PASSINGS.find((way) => way === query.get("pass")) ?? null,
    deal: bySeatOf(query.get("deal")),
    rules: query.get("rules")?.split(".") ?? [],
    totals: query.get("totals")?.split(".").map(Number) ?? null,
    target: Number(query.get("target")) || null,
    names: SEATS.map((seat) => query.get(`name${seat}`) ?? ""),
    lines,
    on,
    at: query.has("at") ? clamped(query.get("at"), length) : length,
    picked: cardsOf(query.get("picked")).slice(0, 2),
    adding: query.has("adding"),
  };
}

/** @param {Board} board */
export function addressOf({
  seat,
  passing,
  deal,
  rules,
  totals,
  target,
  names,
  lines,
  on,
  at,
  picked,
  adding,
}) {
  const fields = [
    ["seat", seat],
    ["pass", passing],
    ["rules", rules.join(".")],
    ["totals", totals?.join(".")],
    ["target", target],
    ...names.map((name, each) => [`name${each}`, name]),
    ...lines.map(({ by }, index) => [`by${index}`, by && `${by.points}.${by.name}`]),
    ["on", on],
    ["at", at < lines[on].moves.length && String(at)],
    ["picked", picked.join("")],
    ["adding", Number(adding)],
    ["deal", bySeatText(deal)],
    ...lines.map((line) => ["line", lineText(line)]),
  ];
  const query = new URLSearchParams(fields.filter(([, value]) => value).map((field) => field.map(String)));
  return `/board?${query}`.replace(/\?$/, "");
}

/** A board with one line. @param {BoardPosition} position @returns {Board} */
export function boardOf({ moves, held, ...terms }, at = moves.length) {
  return { ...terms, lines: [{ moves, held }], on: 0, at, picked: [], adding: false };
}

/** The seats' names on the line that is shown. @param {Board} board */
export const namesOf = ({ names, seat, lines, on }) => names.with(seat, lines[on].by?.name ?? names[seat]);

/** What is shown, or null until the seat's cards and the pass's direction are chosen. @param {Board} board @returns {BoardPosition | null} */
export function positionOf(board) {
  const { seat, passing, deal, rules, totals, target, lines, on, at } = board;
  const { moves, held } = lines[on];
  if (!passing || deal[seat].length < 13) return null;
  return {
    seat,
    passing,
    deal,
    rules,
    totals,
    target,
    names: namesOf(board),
    held,
    moves: moves.slice(0, at),
  };
}

/** @param {BoardMove | undefined} one @param {BoardMove | undefined} other */
export const isSameMove = (one, other) =>
  one?.seat === other?.seat && String(one?.cards.toSorted()) === String(other?.cards.toSorted());
