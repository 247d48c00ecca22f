// The end of a hand: who took what, and what it earned.

import { artUrl, icon, sprite } from "../lib/art.js";
import { suitName } from "../lib/card-names.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { button, el, meter, setVariables, unseen } from "../lib/dom.js";
import { closed, openPanel } from "../lib/panel.js";
import { SEATS } from "../lib/players.js";
import { figure, signed, t, tc } from "../lib/words.js";
import { whoShot } from "./sentences.js";
import { canReview, goal, reviewLink } from "./sheet.js";
import { sound } from "./sound.js";
import { explain } from "./twists.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */
/** @import {HandEndEvent, Progress, Reward, State, Unlock} from "../lib/types.js" */
/** @import {Game} from "./game.js" */

/**
 * The four players, lowest total first.
 * @param {Game} game
 * @param {number[]} totals
 * @param {object} columns
 * @param {Content} [columns.corner] Shown above the names.
 * @param {string[]} columns.headings
 * @param {(seat: number) => Content[]} columns.cells
 * @param {(seat: number) => Mood} columns.mood
 */
export function standings(game, totals, { corner, headings, cells, mood }) {
  const rows = SEATS.toSorted((one, other) => totals[one] - totals[other]).map((seat) => {
    const player = el("span", { class: "who" }, game.avatarOf(seat, mood(seat)), game.nameTag(seat));
    const figures = cells(seat).map((cell) => el("td", {}, cell));
    return el("tr", { class: game.isYou(seat) && "is-you" }, el("th", { scope: "row" }, player), figures);
  });
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const first = el("th", { scope: "col" }, unseen(tc("column", "Player")), corner);
  return el(
    "table",
    { class: "standings" },
    el("thead", {}, el("tr", {}, first, head)),
    el("tbody", {}, rows),
  );
}

/** Resolves when the player is ready to go on. @param {Game} game @param {State} state @param {HandEndEvent} event */
export function showSummary(game, state, event) {
  const { hand_number: number, scores, totals, taken, moon, tied, reward } = event;
  const table = standings(game, totals, {
    headings: [tc("column", "Took"), tc("column of points", "Hand"), t("Total")],
    cells: (seat) => [haul(taken[seat]), signed(scores[seat]), figure(totals[seat])],
    mood: (seat) => {
      if (scores[seat] === Math.min(...scores)) return "pleased";
      return moon !== null || taken[seat].includes("QS") ? "stung" : "idle";
    },
  });
  const notes = explain(game, state, event).map((note) => el("p", { class: "house-rule" }, note));
  const isLast = state.phase === "over" && number === state.sheet.length;
  const actions = [
    button(isLast ? t("See the result") : t("Next hand"), () => dialog.close("next"), "button primary"),
    ...(canReview(state, number)
      ? [linkButton("review", tc("button", "Review"), reviewLink(game, state, number))]
      : []),
  ];
  const dialog = openPanel({
    title: headline(game, event),
    body: [
      el("div", {}, table, notes, el("p", { class: "aside" }, goal(game, state, tied))),
      reward && rewards(reward),
    ],
    actions,
    kind: `summary ${reward ? "wide" : ""}`,
    closable: false,
  });
  return closed(dialog);
}

/** @param {string} picture @param {string} label @param {string} href @param {string} [className] */
export function linkButton(picture, label, href, className = "button") {
  return el("a", { class: className, href }, icon(picture), label);
}

/** @param {Game} game @param {HandEndEvent} event @returns {Content} */
function headline(game, { hand_number: number, moon, sun, taken }) {
  const { viewer } = game.picture;
  if (moon !== null) return whoShot(game, moon, sun);
  return game.isYou(viewer) && taken[viewer].length === 0
    ? t("A clean hand!")
    : t("Hand {number} is done", { number });
}

/** @param {string[]} cards */
function haul(cards) {
  const hearts = cards.filter((card) => card[1] === "H").length;
  return el(
    "span",
    { class: "haul" },
    hearts > 0 && el("span", { class: "token suit-H" }, hearts, "×", suitMark("H"), unseen(suitName("H"))),
    cards.filter((card) => card[1] !== "H").map(cardToken),
  );
}

/** @param {Progress} progress */
const shareOfRank = ({ xp, floor, next_xp: next }) => (next === null ? 1 : (xp - floor) / (next - floor));

/** @param {Reward} reward */
function rewards({ xp, parts, before, after, unlocked }) {
  const bar = meter(shareOfRank(after));
  setVariables(bar, { from: before.rank_id === after.rank_id ? shareOfRank(before) : 0 });
  if (unlocked.length > 0) sound("fanfare");
  const next =
    after.next_xp === null
      ? t("The top rank")
      : t("{xp} XP to {rank}", { xp: after.next_xp - after.xp, rank: after.next_rank ?? "" });
  return el(
    "section",
    { class: "reward", "aria-label": t("Rewards") },
    el(
      "div",
      { class: "xp" },
      sprite("ranks", after.rank_id, "badge"),
      el("p", {}, el("b", {}, t("+{xp} XP", { xp })), el("span", {}, next)),
      bar,
      el(
        "small",
        {},
        parts.map(({ label, value }) => el("span", {}, `${label} ${signed(value)} `)),
      ),
    ),
    unlocked.length > 0 && el("ul", { class: "unlocks" }, unlocked.map(celebration)),
  );
}

/** @param {Unlock} unlock */
function pictureOf({ kind, id }) {
  if (kind === "rank") return sprite("ranks", id, "badge");
  return el("img", { src: artUrl(kind === "scene" ? `scenes/${id}/thumb` : `backs/${id}`), alt: "" });
}

/** A prize's picture is fetched along with the news of it, well before its summary shows. @param {State["events"]} events */
export function fetchPrizes(events) {
  for (const event of events) if (event.type === "hand_end") event.reward?.unlocked.forEach(pictureOf);
}

/** @param {Unlock} unlock */
function celebration(unlock) {
  const news = { rank: t("New rank"), scene: t("New table"), back: t("New card back") }[unlock.kind];
  return el(
    "li",
    {},
    pictureOf(unlock),
    el("span", {}, el("small", {}, `${news} `), el("b", {}, unlock.name)),
  );
}
