// The analysis board: tap a position in, ask about it, and try other cards.

import { createFaceUpTable, stepButton } from "../coach/face-up-table.js";
import { COACH_TIMEOUT_MS, isFailure, request, sleep } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { cardToken, SUITS } from "../lib/cards.js";
import { button, el, fill, find, isolated } from "../lib/dom.js";
import { t, tc, tn } from "../lib/i18n.js";
import { notify, userAction } from "../lib/notice.js";
import { avatar, characterCalled, SEATS } from "../lib/players.js";
import { topDialog } from "../lib/screens.js";
import "../pages/site.js";
import { openHandFile } from "../review/hand-file.js";
import { trickName } from "../review/overview.js";
import { MOST_LINES, namesOf, positionOf } from "./address.js";
import { advise } from "./advice.js";
import { departure, onLine, rivalsOf, shared, sideBySide, withMoves } from "./lines.js";
import { initMenu } from "./menu.js";
import { createPad } from "./pad.js";
import { createSession } from "./session.js";
import { openingTask, taskOf, unknownSeat } from "./task.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {BoardPosition, BoardState} from "../lib/types.js" */
/** @import {Board} from "./address.js" */
/** @import {Shown} from "./session.js" */
/** @import {Task} from "./task.js" */

/** Someone who steps or taps on quickly isn't waiting for the coach. */
const ASK_AFTER_MS = 250;
const COMPASS = [tc("seat", "South"), tc("seat", "West"), tc("seat", "North"), tc("seat", "East")];

const table = createFaceUpTable();
const played = document.querySelector("#side-by-side")?.textContent;
const session = createSession(render, played ? sideBySide(JSON.parse(played)) : undefined);
const pad = createPad(find("#pad"), onTap);
const review = userAction(() => openHandFile(new Blob([session.shown.state?.file ?? ""])));

/** A key that is dark says why. @param {string} card */
async function onTap(card) {
  /** @type {BoardPosition | null | undefined} */
  let impossible;
  await edit((shown) => {
    const { isPossible, chosen, tap } = taskNow(shown);
    if (isPossible?.(card) || chosen?.includes(card)) return tap?.(card);
    if (tap && !shown.board.adding && !shown.state?.is_passing) impossible = positionOf(tap(card));
  });
  await userAction(async () => impossible && request("POST", "/api/board", impossible))();
}

/** @param {Shown} shown @returns {Task} */
const taskNow = ({ board, state, refusal }) =>
  refusal ? { caption: [t("Analysis board"), ""] } : state ? taskOf(board, state) : openingTask(board);

/** @param {(shown: Shown) => Board | undefined} change */
const edit = (change) =>
  session.edit((shown) => {
    const board = change(shown);
    if (!board || board.lines.length <= MOST_LINES) return board;
    notify(t("The board holds {count} lines. Remove one in the menu.", { count: MOST_LINES }));
  });

/** @param {(at: number) => number} where */
const step = (where) =>
  session.go(({ board }) => {
    const at = Math.max(0, Math.min(board.lines[board.on].moves.length, where(board.at)));
    return { ...board, at, picked: [], adding: false };
  });

/** The hand as the face-up table takes it: from after the pass, with only the cards that are known. @param {Shown} shown */
function handOf({ board, state }) {
  const { seat: viewer, deal } = board;
  const names = namesOf(board);
  const { plays = [], tricks = [], scores } = state ?? {};
  const playedBy = (/** @type {number} */ seat) => plays.flatMap(([by, card]) => (by === seat ? [card] : []));
  const openSuits = (/** @type {number} */ seat) => {
    const { hand, may_hold: mayHold } = state?.seats[seat] ?? {};
    return mayHold?.flatMap((card) => (hand?.includes(card) ? [] : [card[1]])).join("") ?? SUITS;
  };
  return {
    seat: viewer,
    isYou: !names[viewer],
    players: names.map((name, seat) => ({
      name: name || COMPASS[(seat + 4 - viewer) % 4],
      character: characterCalled(name),
      side: state?.seats[seat].side,
    })),
    passing: /** @type {const} */ ("keep"),
    receivers: [],
    passes: [],
    deal: SEATS.map((seat) => [...(state?.seats[seat].hand ?? deal[seat]), ...playedBy(seat)]),
    unknown: SEATS.map(openSuits),
    plays,
    tricks,
    scores: scores ?? [],
    next: state?.to_move.length === 1 ? state.to_move[0] : undefined,
  };
}

/** @param {Shown} shown */
function render(shown) {
  const { board, state, refusal } = shown;
  const [task, hand, line] = [taskNow(shown), handOf(shown), board.lines[board.on]];
  const made = state && line.moves[board.at]?.cards;

  /** @param {string[]} best */
  function draw(best) {
    const marks = { "is-taken": board.picked[0] ? board.picked : (made ?? []), "is-better": best };
    table.draw(
      hand,
      { kind: state?.scores ? "end" : "turn", at: hand.plays.length },
      { marks, caption: played && state?.is_passing ? [t("The pass"), ""] : task.caption },
    );
    pad.mark(marks);
  }

  const hadFocus = find("#lesson").contains(document.activeElement);
  draw([]);
  if (task.choices) pad.showChoices(task.choices.map(([label, after]) => [label, () => edit(() => after)]));
  else if (state?.scores) pad.showChoices([[[icon("review"), t("Review this hand")], review]], "primary");
  else pad.showKeys(task.isPossible ?? (() => false), task.chosen ?? []);
  renderLines(board);
  undo.ariaDisabled = String(!session.canUndo);
  back.ariaDisabled = String(board.at === 0);
  forward.ariaDisabled = toEnd.ariaDisabled = String(board.at === line.moves.length);
  fill(find("#offers"), state && offers(board, state));

  const isAdding = board.adding && state && unknownSeat(board, state) !== undefined;
  if (refusal) say(el("span", { class: "refusal", role: "alert" }, refusal));
  else if (state?.scores && isTheSame(board)) say(t("You both played every card the same way."));
  else if (state?.scores)
    say(played ? t("All cards are played") : t("The hand is over. Step back to try another card."));
  else if (!state?.view || isAdding) say(task.help);
  else if (!state.is_passing && state.possible.length === 1) say(t("Only one card can be played."));
  else
    ask(state).catch((error) =>
      isFailure(error) ? session.shown === shown && failed(error) : reportError(error),
    );

  if (hadFocus) pad.focus();

  /** @param {BoardState} asked */
  async function ask(asked) {
    say(t("Thinking…"), "thinking");
    await sleep(ASK_AFTER_MS);
    if (session.shown !== shown) return;
    const [seat] = asked.to_move;
    const nameOf = (/** @type {number} */ each) =>
      each === hand.seat && hand.isYou ? t("You") : hand.players[each].name;
    const { best, content } = await advise(
      asked,
      { ...hand, seat, isYou: hand.isYou && seat === hand.seat },
      nameOf,
      made,
      rivalsOf(board).map(({ line: rival, cards }) => ({
        label: rival.by ? whose(rival.by) : t("In another line"),
        cards,
      })),
    );
    if (session.shown !== shown) return;
    draw(best);
    fill(
      find("#advice"),
      line.by && rivalsOf(board)[0] && el("p", { class: "aside" }, whose(line.by)),
      content,
    );
  }
}

/** @param {Content} words @param {"idle" | "thinking"} [mood] */
function say(words, mood = "idle") {
  const olwen = avatar([{ name: "Olwen", character: "olwen" }], 0, mood);
  fill(find("#advice"), el("div", { class: "remark" }, olwen, el("p", {}, words)));
}

/** @param {Board} board */
const isTheSame = ({ lines: [own, other] }) =>
  other?.by && shared(own.moves, other.moves) === own.moves.length;

/** @param {Error} error */
const failed = (error) =>
  say([error.message, " ", button(t("Try again"), () => session.go(({ board }) => board), "button small")]);

/** @param {{name: string}} player */
const whose = ({ name }) => (name ? isolated(name) : t("You"));

/** @param {Board} board */
function renderLines({ lines, on }) {
  const hadFocus = find("#lines").contains(document.activeElement);
  const tabs = lines.map(({ by }, index) => {
    const { cards, trick } = index ? departure(lines, index) : { cards: [], trick: null };
    const [title, detail] = by
      ? [whose(by), tn("{count} point", "{count} points", by.points)]
      : index
        ? [cards.map(cardToken), trickName(trick)]
        : [t("First line")];
    const label = [el("span", {}, title), detail && el("small", {}, " ", detail)];
    const tab = button(label, () => session.go(({ board }) => board.lines[index] && onLine(board, index)));
    return Object.assign(tab, { ariaPressed: String(index === on) });
  });
  fill(find("#lines"), tabs).hidden = lines.length < 2;
  if (hadFocus) tabs[on].focus();
}

/** What this position invites. @param {Board} board @param {BoardState} state */
function offers(board, state) {
  /** @param {string} iconName @param {string} label @param {() => Promise<unknown>} action */
  const offer = (iconName, label, action) =>
    button([icon(iconName), label], userAction(action), "button small");
  if (state.scores) return null;
  if (unknownSeat(board, state) === undefined)
    return offer("play", t("Let Master play on"), () => playOn(board));
  if (board.adding)
    return offer("check", t("Done"), () => session.go((now) => ({ ...now.board, adding: false })));
  // At the line's end, so that the cards fit all of it.
  const add = () =>
    session.go((now) => ({ ...now.board, at: now.board.lines[now.board.on].moves.length, adding: true }));
  return !state.is_passing && offer("eye", t("Add the others’ cards"), add);
}

/** @param {Board} board */
async function playOn(board) {
  /** @type {BoardPosition} */
  const { moves } = await request("POST", "/api/board/play-on", positionOf(board) ?? {}, COACH_TIMEOUT_MS);
  await edit((now) =>
    now.board === board ? withMoves({ ...board, adding: false }, moves.slice(board.at)) : undefined,
  );
}

/** @type {Record<string, ((at: number) => number) | undefined>} */
const KEYS = { Home: () => 0, ArrowLeft: (at) => at - 1, ArrowRight: (at) => at + 1, End: () => Infinity };

addEventListener("keydown", (event) => {
  const where = KEYS[event.key];
  if (!where || event.defaultPrevented || event.altKey || event.metaKey || topDialog()) return;
  event.preventDefault();
  step(where);
});

const undo = find("#undo");
undo.addEventListener("click", session.undo);
const back = stepButton("chevron-left", t("Back one card"), () => step((at) => at - 1));
const forward = stepButton("chevron-right", t("Forward one card"), () => step((at) => at + 1));
const toEnd = stepButton("last", t("To the end"), () => step(() => Infinity));
table.caption.ariaLive = "polite";
fill(find("#stepper"), table.element, el("div", { class: "steps" }, back, table.caption, forward, toEnd));
if (!played) initMenu(session);
await session.go(({ board }) => board);
