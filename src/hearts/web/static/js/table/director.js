// The one queue between the server and the screen: events are acted out in order, and then the viewer is asked.

import { Refusal } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { notify } from "../lib/notice.js";
import { hold, setHurried } from "./clock.js";
import { renderCover } from "./cover.js";
import { ask, askedStep, withdraw } from "./decision.js";
import { renderFriends, sayWaiting } from "./friends.js";
import { game } from "./game.js";
import { DOUBLE_TAP_MS } from "./hand.js";
import { renderLobby } from "./lobby.js";
import { apply, emptyPicture } from "./picture.js";
import { clearWords } from "./prompt.js";
import { showResult } from "./result.js";
import { renderSeats, setTurn } from "./seats.js";
import { exchange } from "./session.js";
import { perform, renderTable } from "./stage.js";

/** @import {GameEvent, State} from "../lib/types.js" */

/** More events than this behind, as after a lost connection, the table catches up at once. */
const LONGEST_BACKLOG = 14;

/** @type {(() => Promise<unknown>)[]} */
const queue = [];
let isRunning = false;
/** The step that the viewer has answered, which a slow refresh may still ask. @type {State["step"] | undefined} */
let answered;
/** No turn starts before this, so a double tap can't play two cards. */
let doubleTapOver = Promise.resolve();

/** @param {State} state @param {boolean} whole */
export function accept(state, whole) {
  const seen = game.state.last_event;
  const wasInLobby = game.state.phase === "lobby";
  game.state = state;
  if (whole || state.step !== (askedStep() ?? state.step)) withdraw();
  if (whole || wasInLobby) {
    answered = undefined;
    queue.length = 0;
    queue.push(() => rebuild(state));
  } else {
    // On a shared device, another tab may have lifted the cover for someone else.
    const events = state.events.filter((event) => event.n > seen);
    const isViewers = state.seat === game.viewer && find("#cover").hidden;
    queue.push(...acts(isViewers ? events : events.map(faceDown)));
  }
  run();
}

/** @param {GameEvent} event */
const faceDown = (event) => ("cards" in event ? { ...event, cards: [] } : event);

/** @param {GameEvent[]} events */
const acts = (events) => events.map((event) => () => perform(event));

/** Draw the table from nothing. Only a hand that has just been dealt is acted out. @param {State} state */
async function rebuild(state) {
  game.viewer = state.seat;
  game.picture = emptyPicture();
  if (state.phase === "lobby" || state.phase === "cover") return;
  showScreen("table");
  const dealt = state.events.findLastIndex((event) => event.type === "deal");
  const events = state.events.slice(Math.max(0, dealt));
  const hasMoved = events.some((event) => "seat" in event && event.seat === state.seat);
  if (!hasMoved && !game.isShared) {
    queue.unshift(...acts(events));
    return;
  }
  for (const event of events) apply(game.picture, event, game.viewer);
  game.picture.totals = state.totals;
  renderTable();
}

async function run() {
  if (isRunning) return;
  isRunning = true;
  do {
    for (let act = queue.shift(); act; act = queue.shift()) {
      setHurried(queue.length > LONGEST_BACKLOG);
      await act();
    }
    setHurried(false);
    await doubleTapOver;
  } while (queue.length > 0);
  isRunning = false;
  settle(game.state);
}

/** The picture has caught up with the state, so show what comes next. @param {State} state */
function settle(state) {
  if (state.phase === "lobby") {
    showScreen("lobby");
    return renderLobby();
  }
  if (state.phase === "over") {
    showScreen("table");
    return showResult();
  }
  if (state.phase === "cover" || state.seat !== game.viewer || find("#table").hidden) return cover();
  renderFriends();
  if (state.phase === "wait") {
    setTurn(state.waiting_for);
    sayWaiting();
  } else if (state.step === answered) {
    renderSeats();
  } else {
    setTurn(state.waiting_for);
    ask(state);
  }
}

function cover() {
  game.picture = emptyPicture();
  withdraw();
  renderTable();
  clearWords();
  const isRising = Boolean(find("#cover").hidden);
  showScreen("cover");
  renderCover(isRising);
}

/** @param {"table" | "cover" | "lobby"} id */
function showScreen(id) {
  for (const screen of findAll(".screen")) screen.hidden = screen.id !== id;
}

/** Show the viewer's move at once, and tell the server meanwhile. @type {import("./decision.js").Answer} */
export async function move({ step, phase }, cards) {
  answered = step;
  doubleTapOver = hold(DOUBLE_TAP_MS);
  if (cards) {
    const { viewer: seat, picture } = game;
    const shown =
      phase === "pass"
        ? perform({ n: 0, type: "pass", seat, cards })
        : perform({ n: 0, type: "play", seat, card: cards[0], hearts_broken: picture.heartsBroken });
    queue.push(() => shown);
    run();
  }
  try {
    await exchange("POST", cards ? "/moves" : "/finish", { body: cards ? { step, cards } : { step } });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.message);
    await load();
  }
}

/** Start again from the server's state. A shared device may have changed hands, so it is covered first. */
export function load() {
  return game.isShared ? exchange("POST", "/cover", { whole: true }) : exchange("GET", "", { whole: true });
}
