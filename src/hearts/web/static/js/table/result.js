// The end of a game: the standings, how the score adds up, and what could have been avoided.

import { enterGame, fetchModule, leave, persist, Refusal, request, whenReady } from "../lib/api.js";
import { icon, sprite } from "../lib/art.js";
import { button, el, fill, meter, setVariables } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { share } from "../lib/share.js";
import { capitalised, counted, figure, inPoints, listed, phrase, signed } from "../lib/words.js";
import { goal, reviewLink, showSheet } from "./sheet.js";
import { sound } from "./sound.js";
import { linkButton, standings } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {RatingChange, Result, State, Summary} from "../lib/types.js" */
/** @import {Game} from "./game.js" */

/** What a replay is compared with. Only one's own hand was played "last time". */
const ORIGINALS = {
  own: { heading: "First time", name: "last time" },
  shared: { heading: "Original", name: "the shared hand" },
  imported: { heading: "Original", name: "the imported hand" },
};

/** @type {HTMLElement | undefined} */
let again;
/** What that button does now. @type {() => Promise<unknown>} */
let go;
const departures = el("p", { class: "aside", role: "status" });

/** Show the result, or keep it up to date if it is showing. @param {Game} game @param {State} state */
export function showResult(game, state) {
  const { result, players, watching } = state;
  if (!result) return;
  const next = nextGame(state);
  if (!again) {
    again = button(
      "",
      attempt(() => go()),
      "button primary",
    );
    openResult(game, state, result, again);
  }
  go = next.go;
  fill(again, next.label).hidden = !next.label;
  const gone = players.flatMap(({ left }, seat) => (left && !game.isYou(seat) ? [game.nameTag(seat)] : []));
  const isNews = gone.length > 0 && state.traits.rematch && !watching;
  fill(departures, isNews && phrase`Not playing again: ${el("span", {}, listed(gone))}.`);
}

/** Where this game leads, if anywhere. @param {State} state */
function nextGame({ id, mode, traits, replay, rematch, watching }) {
  if (watching && traits.public) return { label: "Watch another", go: () => leave("/watch") };
  if (watching) return { label: rematch && "Go to the rematch", go: () => leave(`/games/${rematch}`) };
  if (traits.public) return { label: "Play again", go: () => enterGame("/api/games", { mode }) };
  const alone = replay ? "Try again" : "Play again";
  const label = traits.gathering ? (rematch ? "Join the rematch" : "Rematch") : alone;
  return { label: traits.rematch && label, go: () => enterGame(`/api/games/${id}/rematch`) };
}

/** Friends are told, so that a rematch neither seats nor awaits whoever has gone. @param {State} state */
function wayHome({ id, traits, watching }) {
  if (!traits.gathering || !traits.rematch || watching) return linkButton("home", "Home", "/");
  const decline = attempt(() => request("POST", `/api/games/${id}/decline`).then(() => leave("/")));
  return button([icon("home"), "No rematch"], decline);
}

/** @param {Game} game @param {State} state @param {Result} result @param {HTMLElement} again */
function openResult(game, state, result, again) {
  const { totals, sheet, traits, replay, day } = state;
  const { winner, original, share: text } = result;
  const review = linkButton(
    "review",
    replay ? "Review this try" : "Review",
    reviewLink(game, state, sheet.length),
  );
  const table = standings(game, totals, {
    corner: !original && button([icon("sheet"), "Score sheet"], () => showSheet(game, state), "link"),
    headings: original ? [originalOf(state).heading, "Now"] : ["Total"],
    cells: (seat) => [...(original ? [figure(original[seat])] : []), figure(totals[seat])],
    mood: (seat) => (seat === winner ? "pleased" : "idle"),
  });
  const beneath = original
    ? el("p", { class: "aside" }, goal(game, state))
    : el(
        "div",
        {},
        breakdown(state, result),
        !state.watching && luck(game, state, review),
        day && parLine(day),
        departures,
      );
  const actions = [
    !day && again,
    day && linkButton("trophy", "Leaderboard", `/daily?day=${day}`, "button primary"),
    text && button([icon("share"), "Share"], () => share("Your result", text)),
    replay && linkButton("chevron-left", "Back to the hand", replay.hand_url, "button whole"),
    !state.watching && review,
    wayHome(state),
  ];
  const assisted = el("small", {}, traits.scored ? " Assisted, so off the board" : " Assisted by an undo");
  const crowned = game.avatarOf(winner ?? game.picture.viewer, "pleased");
  const dialog = openPanel({
    crest: el("span", { class: "crest" }, winner !== null && icon("crown"), crowned),
    title: el("span", {}, headline(game, state, result), state.assisted && assisted, ratingLine(state)),
    body: [table, beneath],
    actions: actions.filter((action) => action instanceof HTMLElement),
    kind: `result ${original ? "" : "wide"}`,
    closable: false,
  });
  if (winner !== null && (game.isYou(winner) || traits.shared_device)) celebrate(dialog);
}

/** A replay from before sources were kept could be of anyone's hand. @param {State} state */
const originalOf = ({ replay }) =>
  replay ? ORIGINALS[replay.source] : { heading: "Original", name: "the original" };

/** A fanfare, and a shower of acorns and leaves. @param {HTMLElement} over */
function celebrate(over) {
  sound("fanfare");
  const shower = Array.from({ length: 24 }, (_, index) => {
    const leaf = el("span", {}, sprite("cast", index % 3 ? "guest-3" : "guest-0", "portrait"));
    return setVariables(leaf, { across: index / 23, chance: Math.random() });
  });
  over.append(el("div", { class: "shower" }, shower));
}

/** @param {Game} game @param {State} state @param {Result} result @returns {Content} */
function headline(game, state, { winner, original }) {
  if (original) {
    const saved = original[state.seat] - state.totals[state.seat];
    const { name } = originalOf(state);
    if (saved === 0) return `The same as ${name}`;
    return `${inPoints(Math.abs(saved))} ${saved > 0 ? "better" : "worse"} than ${name}`;
  }
  if (state.day) return state.traits.scored ? "Daily Deal done" : "Practice done";
  return winner === null ? "A tie" : [game.nameTag(winner), " won the match!"];
}

/** @param {State} state @param {Result} result */
function breakdown({ day, level }, { parts, factor, score }) {
  if (score === null) return null;
  /** @param {string} label @param {string} value */
  const line = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));
  return el(
    "dl",
    { class: "breakdown" },
    parts.map(({ label, value }) => line(label, signed(Math.round(value * 100) / 100))),
    !day && line(`${capitalised(level)} level`, `× ${factor}`),
    line(day ? "Daily score" : "Match score", figure(score)),
  );
}

/** @param {State} state */
function ratingLine({ id, traits, watching }) {
  if (!traits.rated || watching) return null;
  const line = el("small", { class: "rating-change" });
  persist(() => request("GET", `/api/games/${id}/rating`)).then(
    (/** @type {RatingChange} */ { rating, hands, change }) => {
      const by = el("b", { class: change < 0 ? "is-down" : "is-up" }, signed(change));
      if (hands) fill(line, rating.provisional ? " Provisional rating " : " Rating ", rating.value, " ", by);
      else fill(line, " Not rated");
    },
    () => line.remove(),
  );
  return line;
}

/** @param {string} day */
function parLine(day) {
  const line = el("p", { class: "par" });
  fetchModule("lib/par").then(({ showPar }) => showPar(line, day));
  return line;
}

/** Fills itself in as the engine goes over the hands. @param {Game} game @param {State} state @param {HTMLAnchorElement} review */
function luck(game, state, review) {
  const box = el("p", { class: "luck" });
  const { viewer } = game.picture;
  /** @param {number} done @param {number} total */
  const showProgress = (done, total) => fill(box, "Sorting luck from choices…", meter(done / total));
  showProgress(0, 1);
  whenReady(`/api/games/${state.id}/summary?seat=${viewer}`, showProgress).then(
    (/** @type {Summary} */ { hands, score, cost }) => {
      const [costliest] = hands.toSorted((one, other) => other.avoidable - one.avoidable);
      if (costliest) review.href = reviewLink(game, state, costliest.number);
      fill(box, game.isYou(viewer) ? "Your" : [game.nameTag(viewer), "’s"], apportion(score, cost));
    },
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      fill(box, error.message);
    },
  );
  return box;
}

/** @param {number} score @param {number} avoidable @returns {Content} */
function apportion(score, avoidable) {
  const rest = score - avoidable;
  const outcome = rest < 0 ? `Luck gave ${-rest} back.` : `The deals and luck account for ${rest}.`;
  const cost = counted(avoidable, { one: "avoidable point", other: "avoidable points" });
  return [" choices cost about ", el("b", {}, cost), `. ${outcome}`];
}
