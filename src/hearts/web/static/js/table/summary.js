// The end of a hand: who took what, and what it earned.

import { artUrl, icon, sprite } from "../lib/art.js";
import { cardToken, suitMark } from "../lib/cards.js";
import { button, el, meter, setVariables, unseen } from "../lib/dom.js";
import { closed, openPanel } from "../lib/panel.js";
import { SEATS } from "../lib/players.js";
import { figure, signed } from "../lib/words.js";
import { avatarOf, game, isYou, nameTag, reviewLink } from "./game.js";
import { goal } from "./recall.js";
import { sound } from "./sound.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */
/** @import {HandEndEvent, Progress, Reward, Unlock} from "../lib/types.js" */

/**
 * The four players, lowest total first.
 * @param {number[]} totals
 * @param {string[]} headings
 * @param {(seat: number) => Content[]} cells
 * @param {(seat: number) => Mood} mood
 */
export function standings(totals, headings, cells, mood) {
  const rows = SEATS.toSorted((one, other) => totals[one] - totals[other]).map((seat) => {
    const player = el("span", { class: "who" }, avatarOf(seat, mood(seat)), nameTag(seat));
    const figures = cells(seat).map((cell) => el("td", {}, cell));
    return el("tr", { class: isYou(seat) && "is-you" }, el("th", { scope: "row" }, player), figures);
  });
  const head = [unseen("Player"), ...headings].map((heading) => el("th", { scope: "col" }, heading));
  return el("table", { class: "standings" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}

/** Resolves when the player is ready to go on. @param {HandEndEvent} event */
export function showSummary(event) {
  const { hand_number: number, scores, totals, taken, moon, reward } = event;
  const { mode, phase, sheet } = game.state;
  const table = standings(
    totals,
    ["Took", "Hand", "Total"],
    (seat) => [haul(taken[seat]), signed(scores[seat]), figure(totals[seat])],
    (seat) => {
      if (scores[seat] === Math.min(...scores)) return "pleased";
      return moon !== null || taken[seat].includes("QS") ? "stung" : "idle";
    },
  );
  const isLast = phase === "over" && number === sheet.length;
  const actions = [
    button(isLast ? "See the result" : "Next hand", () => dialog.close(), "button primary"),
    ...(mode === "daily" && !isLast ? [] : [reviewButton(number)]),
  ];
  const dialog = openPanel({
    title: headline(event),
    body: [el("div", {}, table, el("p", { class: "aside" }, goal())), reward && rewards(reward)],
    actions,
    kind: `summary ${reward ? "wide" : ""}`,
    closable: false,
  });
  return closed(dialog);
}

/** @param {number} handNumber */
export function reviewButton(handNumber) {
  return el("a", { class: "button", href: reviewLink(handNumber) }, icon("review"), "Review");
}

/** @param {HandEndEvent} event @returns {Content} */
function headline({ hand_number: number, moon, taken }) {
  if (moon !== null) return [nameTag(moon), " shot the moon!"];
  return isYou(game.viewer) && taken[game.viewer].length === 0 ? "A clean hand!" : `Hand ${number} is done`;
}

/** @param {string[]} cards */
function haul(cards) {
  const hearts = cards.filter((card) => card[1] === "H").length;
  return el(
    "span",
    { class: "haul" },
    hearts > 0 && el("span", { class: "token suit-H" }, hearts, "×", suitMark("H"), unseen("hearts")),
    cards.filter((card) => card[1] !== "H").map(cardToken),
  );
}

/** @param {Progress} progress */
const shareOfRank = ({ xp, floor, next_xp: next }) => (next === null ? 1 : (xp - floor) / (next - floor));

/** @param {Reward} reward */
function rewards({ xp, parts, before, after, unlocked }) {
  const bar = meter(shareOfRank(after));
  setVariables(bar, { from: before.rank === after.rank ? shareOfRank(before) : 0 });
  if (unlocked.length > 0) sound("fanfare");
  const next =
    after.next_xp === null ? "The top rank" : `${after.next_xp - after.xp} XP to ${after.next_rank}`;
  return el(
    "section",
    { class: "reward", "aria-label": "Rewards" },
    el(
      "div",
      { class: "xp" },
      sprite("ranks", after.rank_id, "badge"),
      el("p", {}, el("b", {}, `+${xp} XP`), el("span", {}, next)),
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
function celebration({ kind, id, name }) {
  const source = kind === "scene" ? `scenes/${id}/thumb` : `backs/${id}`;
  const picture =
    kind === "rank" ? sprite("ranks", id, "badge") : el("img", { src: artUrl(source), alt: "" });
  const news = { rank: "New rank", scene: "New table", back: "New card back" }[kind];
  return el("li", {}, picture, el("span", {}, el("small", {}, `${news} `), el("b", {}, name)));
}
