// The end of a game: the standings, how the score adds up, and what could have been avoided.

import { enterGame, fetchModule, navigate, pollUntilReady, Refusal, request, retry } from "../lib/api.js";
import { icon, sprite } from "../lib/art.js";
import { bold, button, el, fill, meter, setVariables } from "../lib/dom.js";
import { formatNumber, listed, rich, signed, t, tc, tn } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { levelName } from "../lib/players.js";
import { enterMatch } from "../lib/rated.js";
import { share } from "../lib/share.js";
import { goalOrTie, reviewLink, showScoreSheet } from "./score-sheet.js";
import { sound } from "./sound.js";
import { linkButton, standings } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {RatingChange, Result, State, Summary} from "../lib/types.js" */
/** @import {Context} from "./context.js" */

/** @typedef {(points: number) => string} Comparison */

/**
 * What a replay is compared with. Only one's own hand was played "last time".
 * @type {Record<string, {heading: string, same: string, better: Comparison, worse: Comparison}>}
 */
const ORIGINALS = {
  own: {
    heading: tc("column", "First time"),
    same: t("The same as last time"),
    better: (points) =>
      tn("{count} point better than last time", "{count} points better than last time", points),
    worse: (points) =>
      tn("{count} point worse than last time", "{count} points worse than last time", points),
  },
  shared: {
    heading: tc("column", "Original"),
    same: t("The same as the shared hand"),
    better: (points) =>
      tn("{count} point better than the shared hand", "{count} points better than the shared hand", points),
    worse: (points) =>
      tn("{count} point worse than the shared hand", "{count} points worse than the shared hand", points),
  },
  imported: {
    heading: tc("column", "Original"),
    same: t("The same as the imported hand"),
    better: (points) =>
      tn(
        "{count} point better than the imported hand",
        "{count} points better than the imported hand",
        points,
      ),
    worse: (points) =>
      tn("{count} point worse than the imported hand", "{count} points worse than the imported hand", points),
  },
  unknown: {
    heading: tc("column", "Original"),
    same: t("The same as the original"),
    better: (points) =>
      tn("{count} point better than the original", "{count} points better than the original", points),
    worse: (points) =>
      tn("{count} point worse than the original", "{count} points worse than the original", points),
  },
};

/** @type {HTMLElement | undefined} */
let againButton;
/** The current action of `againButton`. @type {() => Promise<unknown>} */
let go;
const departures = el("p", { class: "aside", role: "status" });

/** Show the result, or keep it up to date if it is showing. @param {Context} context @param {State} state */
export function showResult(context, state) {
  const { result, players, watching } = state;
  if (!result) return;
  const next = nextGame(state);
  if (!againButton) {
    againButton = button(
      "",
      userAction(() => go()),
      "button primary",
    );
    openResult(context, state, result, againButton);
  }
  go = next.go;
  fill(againButton, next.label).hidden = !next.label;
  const gone = players.flatMap(({ left }, seat) =>
    left && !context.isYou(seat) ? [context.nameTag(seat)] : [],
  );
  const isNews = gone.length > 0 && state.traits.rematch && !watching;
  fill(departures, isNews && rich(t("Not playing again: {names}."), { names: listed(gone) }));
}

/** The label and action of the button that leads to another game. With no label, it is hidden. @param {State} state */
function nextGame({ id, mode, traits, replay, rematch, watching }) {
  if (watching && traits.public) return { label: t("Watch another"), go: () => navigate("/watch") };
  if (watching) return { label: rematch && t("Go to the rematch"), go: () => navigate(`/games/${rematch}`) };
  if (traits.public) return { label: t("Play again"), go: () => enterGame("/api/games", { mode }) };
  const alone = replay ? t("Try again") : t("Play again");
  const label = traits.multiplayer ? (rematch ? t("Join the rematch") : t("Rematch")) : alone;
  return { label: traits.rematch && label, go: () => enterMatch(`/api/games/${id}/rematch`) };
}

/** At a table of friends this also declines the rematch, so that nobody waits for the player. @param {State} state */
function homeButton({ id, traits, watching }) {
  if (!traits.multiplayer || !traits.rematch || watching) return linkButton("home", t("Home"), "/");
  const decline = userAction(() => request("POST", `/api/games/${id}/decline`).then(() => navigate("/")));
  return button([icon("home"), t("No rematch")], decline);
}

/** @param {Context} context @param {State} state @param {Result} result @param {HTMLElement} againButton */
function openResult(context, state, result, againButton) {
  const { totals, sheet, traits, replay, day } = state;
  const { winner, original, share: text } = result;
  const winners = winner === null ? [] : context.sideOf(winner);
  const hasHands = !state.watching && sheet.length >= state.first_hand;
  const review = linkButton(
    "review",
    replay ? t("Review this try") : tc("button", "Review"),
    reviewLink(context, state, sheet.length),
  );
  const table = standings(context, totals, {
    corner:
      !original && button([icon("sheet"), t("Score sheet")], () => showScoreSheet(context, state), "link"),
    headings: original ? [originalOf(state).heading, tc("column", "Now")] : [t("Total")],
    cells: (seat) => [...(original ? [formatNumber(original[seat])] : []), formatNumber(totals[seat])],
    mood: (seat) => (winners.includes(seat) ? "pleased" : "idle"),
  });
  const beneath = original
    ? el("p", { class: "aside" }, goalOrTie(context, state))
    : el(
        "div",
        {},
        breakdown(state, result),
        hasHands && luckLine(context, state, review),
        day && parLine(day),
        departures,
      );
  const actions = [
    !day && againButton,
    day && linkButton("trophy", t("Leaderboard"), `/daily?day=${day}`, "button primary"),
    text && button([icon("share"), tc("button", "Share")], () => share(t("Your result"), text)),
    replay && linkButton("chevron-left", t("Back to the hand"), replay.hand_url, "button whole"),
    hasHands && review,
    homeButton(state),
  ];
  const assisted = el("small", {}, " ", traits.scored ? t("Assisted, so off the board") : t("Assisted"));
  const crowned = context.avatarOf(winners[0] ?? context.model.viewer, "pleased");
  const dialog = openPanel({
    crest: el("span", { class: "crest" }, winner !== null && icon("crown"), crowned),
    title: el("span", {}, headline(context, state, result), state.assisted && assisted, ratingLine(state)),
    body: [table, beneath],
    actions: actions.filter((action) => action instanceof HTMLElement),
    kind: `result ${original ? "" : "wide"}`,
    closable: false,
  });
  if (winner !== null && (winners.some(context.isYou) || traits.shared_device)) celebrate(dialog);
}

/** A replay stored by an older release doesn't record whose hand it is of. @param {State} state */
const originalOf = ({ replay }) => ORIGINALS[replay?.source ?? "unknown"];

/** A fanfare, and a shower of acorns and leaves. @param {HTMLElement} over */
function celebrate(over) {
  sound("fanfare");
  const shower = Array.from({ length: 24 }, (_, index) => {
    const leaf = el("span", {}, sprite("cast", index % 3 ? "guest-3" : "guest-0", "portrait"));
    return setVariables(leaf, { across: index / 23, chance: Math.random() });
  });
  over.append(el("div", { class: "shower" }, shower));
}

/** @param {Context} context @param {State} state @param {Result} result @returns {Content} */
function headline(context, state, { winner, original, resigned }) {
  if (resigned) return t("You resigned");
  if (original) {
    const saved = original[state.seat] - state.totals[state.seat];
    const { same, better, worse } = originalOf(state);
    if (saved === 0) return same;
    return saved > 0 ? better(saved) : worse(-saved);
  }
  if (state.day) return state.traits.scored ? t("Daily Deal done") : t("Practice done");
  return winner === null
    ? t("A tie")
    : context.aboutSide(winner, t("You won the match!"), t("{name} won the match!"));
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
    !day && line(t("{level} level", { level: levelName(level) }), `× ${formatNumber(factor ?? 1)}`),
    line(day ? t("Daily score") : t("Match score"), formatNumber(score)),
  );
}

/** @param {State} state */
function ratingLine({ id, rated, watching }) {
  if (!rated || watching) return null;
  const line = el("small", { class: "rating-change" });
  retry(() => request("GET", `/api/games/${id}/rating`)).then(
    (/** @type {RatingChange} */ { rating, resigned, change }) => {
      const by = el("b", { class: change < 0 ? "is-down" : "is-up" }, signed(change));
      const words = rating.provisional
        ? t("Provisional rating {rating} {change}")
        : t("Rating {rating} {change}");
      const why = tn(
        "The hand that you left counted as 26 points.",
        "The {count} hands that you left each counted as 26 points.",
        resigned,
      );
      fill(line, " ", rich(words, { rating: rating.value, change: by }), resigned > 0 && [el("br"), why]);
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

/** What the player's mistakes cost, with a progress bar while the hands are reviewed. @param {Context} context @param {State} state @param {HTMLAnchorElement} review */
function luckLine(context, state, review) {
  const box = el("p", { class: "luck" });
  const { viewer } = context.model;
  /** @param {number} done @param {number} total */
  const showProgress = (done, total) => fill(box, t("Going over each choice…"), meter(done / total));
  showProgress(0, 1);
  pollUntilReady(`/api/games/${state.id}/summary?seat=${viewer}`, showProgress).then(
    (/** @type {Summary} */ { hands, cost }) => {
      const [costliest] = hands.toSorted((one, other) => other.avoidable - one.avoidable);
      if (costliest) review.href = reviewLink(context, state, costliest.number);
      fill(box, costLine(context, cost));
    },
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      fill(box, error.message);
    },
  );
  return box;
}

/** @param {Context} context @param {number} avoidable @returns {Content} */
function costLine({ model: { viewer }, isYou, nameTag }, avoidable) {
  const cost = isYou(viewer)
    ? tn(
        "Your choices cost about [{count} avoidable point].",
        "Your choices cost about [{count} avoidable points].",
        avoidable,
      )
    : tn(
        "{name}’s choices cost about [{count} avoidable point].",
        "{name}’s choices cost about [{count} avoidable points].",
        avoidable,
      );
  return rich(cost, { name: nameTag(viewer) }, bold);
}
