// The score sheet, and what the game is played for.

import { icon } from "../lib/art.js";
import { bold, el } from "../lib/dom.js";
import { openPanel } from "../lib/panel.js";
import { levelName, SEATS } from "../lib/players.js";
import { figure, listed, rich, t, tc, tn } from "../lib/words.js";
import { explain, halving, twistOf } from "./twists.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {State} from "../lib/types.js" */
/** @import {Game} from "./game.js" */

/** Only one's own hands, and not while a clock may be running. @param {State} state @param {number} handNumber */
export function canReview({ reviewable, watching, first_hand: first, clock, phase }, handNumber) {
  return reviewable && !watching && handNumber >= first && (!clock || phase === "over");
}

/** @param {Game} game @param {State} state @param {number} handNumber */
export function reviewLink({ picture }, { id, traits }, handNumber) {
  return `/games/${id}/hands/${handNumber}${traits.shared_device ? `?seat=${picture.viewer}` : ""}`;
}

/** @param {Game} game @param {State} state @param {number[]} [tied] @returns {Content} */
export function goal(game, state, tied = []) {
  if (tied.length === 0) return aim(state);
  const others = tied.filter((seat) => !game.isYou(seat));
  // Translators: {names} is a list of the others, with its own "and" if they are two or more.
  const yours = tn(
    "[You and {names} are tied for lowest,] so the match goes on past {target}.",
    "[You, {names} are tied for lowest,] so the match goes on past {target}.",
    others.length,
  );
  const theirs = t("[{names} are tied for lowest,] so the match goes on past {target}.");
  return rich(
    tied.some(game.isYou) ? yours : theirs,
    { names: listed(others.map(game.nameTag)), target: state.target },
    bold,
  );
}

/** @param {State} state */
export function aim({ target, traits, replay, level, rated }) {
  if (replay) return t("One hand against {level} bots, just for practice.", { level: levelName(level) });
  if (rated) return t("A rated match to {target}. Lowest total wins.", { target: target ?? 0 });
  if (traits.hands === null)
    return t("The match is to {target}. Lowest total wins.", { target: target ?? 0 });
  return tn(
    "The game is {count} hand. Take as few points as you can.",
    "The game is {count} hands. Take as few points as you can.",
    traits.hands,
  );
}

/** @param {Game} game @param {State} state */
export function showSheet(game, state) {
  const { picture } = game;
  /** @param {Content} heading @param {(number | null)[]} scores */
  const row = (heading, scores) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      ...scores.map((score) => el("td", {}, score !== null && figure(score))),
    );
  /** @param {number} number */
  const link = (number) =>
    el(
      "a",
      { href: reviewLink(game, state, number), "aria-label": t("Review hand {number}", { number }) },
      number,
      icon("review"),
    );
  // The state may be ahead of the table, and must not give the end of a hand away.
  const shown = state.sheet.slice(0, picture.handNumber - (picture.isScored ? 0 : 1));
  const twists = shown.map((scores, index) => twistOf(scores, state.halved[index], state.rules));
  const rows = shown.flatMap((scores, index) => {
    const { halved } = twists[index];
    const cuts = SEATS.map((seat) => (halved.includes(seat) ? halving(state) : null));
    const hand = row(canReview(state, index + 1) ? link(index + 1) : index + 1, scores);
    return halved.length > 0 ? [hand, row(el("small", {}, tc("a total is", "Halved")), cuts)] : [hand];
  });
  const notes = twists.flatMap((twist, index) =>
    explain(game, state, twist).map((note) =>
      el("p", { class: "house-rule" }, el("b", {}, t("Hand {number}.", { number: index + 1 }), " "), note),
    ),
  );
  const names = SEATS.map((seat) => el("th", { scope: "col" }, game.avatarOf(seat), game.nameTag(seat)));
  const table = el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, tc("column", "Hand")), names)),
    el("tbody", {}, rows),
    el("tfoot", {}, row(t("Total"), picture.totals)),
  );
  const aside = goal(game, state, shown.length === state.sheet.length ? state.tied : []);
  openPanel({ title: t("Score sheet"), body: [table, notes, el("p", { class: "aside" }, aside)] });
}
