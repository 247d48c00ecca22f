// The end of a hand: who took what, and what it earned.

import { artUrl, icon, sprite } from "../lib/art.js";
import { suitName } from "../lib/card-names.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { button, el, meter, setVariables, srOnly } from "../lib/dom.js";
import { formatNumber, signed, t, tc } from "../lib/i18n.js";
import { closed, openPanel } from "../lib/panel.js";
import { SEATS } from "../lib/players.js";
import { explainEffects } from "./rule-effects.js";
import { canReview, goalOrTie, reviewLink } from "./score-sheet.js";
import { whoShot } from "./sentences.js";
import { sound } from "./sound.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */
/** @import {HandEndEvent, Progress, Reward, State, Unlock} from "../lib/types.js" */
/** @import {Context} from "./context.js" */

/**
 * The sides, lowest total first.
 * @param {Context} context
 * @param {number[]} totals
 * @param {object} columns
 * @param {string[]} columns.headings
 * @param {(seat: number) => Content[]} columns.cells
 * @param {(seat: number) => Mood} columns.mood
 */
export function standings(context, totals, { headings, cells, mood }) {
  const ranked = context.oneASide(SEATS).toSorted((one, other) => totals[one] - totals[other]);
  const rows = ranked.map((seat) => {
    const player = context
      .sideOf(seat)
      .map((each) => el("span", { class: "who" }, context.avatarOf(each, mood(each)), context.nameTag(each)));
    const figures = cells(seat).map((cell) => el("td", {}, cell));
    return el("tr", { class: context.isYou(seat) && "is-you" }, el("th", { scope: "row" }, player), figures);
  });
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  const first = el("th", { scope: "col" }, srOnly(tc("column", "Player")));
  return el(
    "table",
    { class: "standings" },
    el("thead", {}, el("tr", {}, first, head)),
    el("tbody", {}, rows),
  );
}

/** Resolves when the player is ready to go on. @param {Context} context @param {State} state @param {HandEndEvent} event */
export function showSummary(context, state, event) {
  const { hand_number: number, scores, totals, taken, moon, tied, reward } = event;
  const table = standings(context, totals, {
    headings: [tc("column", "Took"), tc("column of points", "Hand"), t("Total")],
    cells: (seat) => [pointCards(taken[seat]), signed(scores[seat]), formatNumber(totals[seat])],
    mood: (seat) => {
      if (scores[seat] === Math.min(...scores)) return "pleased";
      return moon !== null || taken[seat].includes("QS") ? "stung" : "idle";
    },
  });
  const notes = explainEffects(context, state, event).map((note) => el("p", { class: "house-rule" }, note));
  const isLast = state.phase === "over" && number === state.sheet.length;
  const actions = [
    button(isLast ? t("See the result") : t("Next hand"), () => dialog.close("next"), "button primary"),
    ...(canReview(state, number)
      ? [linkButton("review", tc("button", "Review"), reviewLink(context, state, number))]
      : []),
  ];
  const dialog = openPanel({
    title: headline(context, event),
    body: [
      el("div", {}, table, notes, el("p", { class: "aside" }, goalOrTie(context, state, tied))),
      reward && rewards(reward),
    ],
    actions,
    kind: `summary ${reward ? "wide" : ""}`,
    closable: false,
  });
  return closed(dialog);
}

/** @param {string} iconName @param {string} label @param {string} href @param {string} [className] */
export function linkButton(iconName, label, href, className = "button") {
  return el("a", { class: className, href }, icon(iconName), label);
}

/** @param {Context} context @param {HandEndEvent} event @returns {Content} */
function headline(context, { hand_number: number, moon, sun, taken }) {
  const { viewer } = context.model;
  if (moon !== null) return whoShot(context, moon, sun);
  return context.isYou(viewer) && taken[viewer].length === 0
    ? t("A clean hand!")
    : t("Hand {number} is done", { number });
}

/** @param {string[]} cards */
function pointCards(cards) {
  const hearts = cards.filter((card) => card[1] === "H").length;
  return el(
    "span",
    { class: "haul" },
    hearts > 0 && el("span", { class: "token suit-H" }, hearts, "×", suitMark("H"), srOnly(suitName("H"))),
    cards.filter((card) => card[1] !== "H").map(cardToken),
  );
}

/** @param {Progress} progress */
const shareOfRank = ({ xp, floor, next_xp: next }) => (next === null ? 1 : (xp - floor) / (next - floor));

/** @param {Reward} reward */
function rewards({ xp, before, after, unlocked }) {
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
    ),
    unlocked.length > 0 && el("ul", { class: "unlocks" }, unlocked.map(unlockItem)),
  );
}

/** @param {Unlock} unlock */
function unlockImage({ kind, id }) {
  if (kind === "rank") return sprite("ranks", id, "badge");
  return el("img", { src: artUrl(kind === "scene" ? `scenes/${id}/thumb` : `backs/${id}`), alt: "" });
}

/** Start fetching the images of unlocks, so that they are ready when the summary opens. @param {State["events"]} events */
export function preloadUnlocks(events) {
  for (const event of events) if (event.type === "hand_end") event.reward?.unlocked.forEach(unlockImage);
}

/** @param {Unlock} unlock */
function unlockItem(unlock) {
  const news = { rank: t("New rank"), scene: t("New table"), back: t("New card back") }[unlock.kind];
  return el(
    "li",
    {},
    unlockImage(unlock),
    el("span", {}, el("small", {}, `${news} `), el("b", {}, unlock.name)),
  );
}
