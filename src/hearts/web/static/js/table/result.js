// The end of a game: who won, where the viewer came, and what to do next.

import { enterGame, navigate, request, retry } from "../lib/api.js";
import { icon, sprite } from "../lib/art.js";
import { button, el, fill, setVariables } from "../lib/dom.js";
import { formatNumber, listed, rich, signed, t, tc, tn } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { SEATS } from "../lib/players.js";
import { enterMatch } from "../lib/rated.js";
import { prepareDetails } from "./result-details.js";
import { sound } from "./sound.js";
import { linkButton, standings } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {RatingChange, Result, State} from "../lib/types.js" */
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
const news = el("p", { class: "news", role: "status" });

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
  const hasBegun = state.traits.multiplayer && state.rematch !== null;
  fill(
    news,
    hasBegun && el("b", {}, t("A rematch has begun."), " "),
    isNews && rich(t("Not playing again: {names}."), { names: listed(gone) }),
  );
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
function homeLink({ id, traits, watching }) {
  if (!traits.multiplayer || !traits.rematch || watching)
    return el("a", { class: "link", href: "/" }, t("Home"));
  const decline = userAction(() => request("POST", `/api/games/${id}/decline`).then(() => navigate("/")));
  return button(t("No rematch"), decline, "link");
}

/** @param {Context} context @param {State} state @param {Result} result @param {HTMLElement} againButton */
function openResult(context, state, result, againButton) {
  const { totals, traits, day, challenge } = state;
  const { winner, original } = result;
  const winners = winner === null ? [] : context.sideOf(winner);
  const table = standings(context, totals, {
    headings: original ? [originalOf(state).heading, tc("column", "Now")] : [t("Total")],
    cells: (seat) => [...(original ? [formatNumber(original[seat])] : []), formatNumber(totals[seat])],
    mood: (seat) => (winners.includes(seat) ? "pleased" : "idle"),
  });
  const next = challenge
    ? linkButton(
        "trophy",
        day ? t("Leaderboard") : t("Standings"),
        day ? `/daily?day=${day}` : `/challenges/${challenge}`,
        "button primary",
      )
    : againButton;
  const more = button(t("Details and review"), () => showDetails(), "link");
  const showDetails = prepareDetails(context, state, result);
  const crowned = context.avatarOf(winners[0] ?? context.model.viewer, "pleased");
  const dialog = openPanel({
    crest: el("span", { class: "crest" }, winner !== null && icon("crown"), crowned),
    title: el(
      "span",
      {},
      headline(context, state, result),
      placeLine(context, state, result),
      ratingLine(state),
    ),
    body: [table, news],
    actions: [next, more, homeLink(state)],
    kind: "result",
    closable: false,
  });
  if (winner !== null && (winners.some(context.isYou) || traits.shared_device)) celebrate(dialog);
}

/** Where the viewer came, unless the headline says it. @param {Context} context @param {State} state @param {Result} result */
function placeLine(
  { isYou, oneASide, sideOf },
  { seat, totals, day, mode },
  { winner, score, original, resigned },
) {
  if (day && score !== null) return el("small", {}, " ", t("Your score is {score}.", { score }));
  if (mode === "challenge") return el("small", {}, " ", t("You scored {points}.", { points: totals[seat] }));
  if (!isYou(seat) || original || resigned || winner === null || sideOf(winner).includes(seat)) return null;
  const others = oneASide(SEATS).filter((each) => each !== seat);
  const ahead = others.filter((each) => totals[each] < totals[seat]).length;
  const isShared = others.some((each) => totals[each] === totals[seat]);
  const places = isShared
    ? [t("You tied for second."), t("You tied for third.")]
    : [t("You came second."), t("You came third."), t("You came fourth.")];
  return el("small", {}, " ", places[ahead - 1]);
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
  if (state.mode === "challenge") return t("Challenge done");
  return winner === null
    ? t("A tie")
    : context.aboutSide(winner, t("You won the match!"), t("{name} won the match!"));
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
