// The score sheet, and the sentence that states the game's goal.

import { icon } from "../lib/art.js";
import { bold, el } from "../lib/dom.js";
import { formatNumber, listed, rich, t, tc, tn } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { levelName, SEATS } from "../lib/players.js";
import { effectsOf, explainEffects, halving } from "./rule-effects.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {State} from "../lib/types.js" */
/** @import {Context} from "./context.js" */

/** A player can review only their own hands, and not while the turn clock may be running. @param {State} state @param {number} handNumber */
export function canReview({ reviewable, watching, first_hand: first, clock, phase }, handNumber) {
  return reviewable && !watching && handNumber >= first && (!clock || phase === "over");
}

/** @param {Context} context @param {State} state @param {number} handNumber */
export function reviewLink({ model }, { id, traits }, handNumber) {
  return `/games/${id}/hands/${handNumber}${traits.shared_device ? `?seat=${model.viewer}` : ""}`;
}

/** @param {Context} context @param {State} state @param {number[]} [tied] @returns {Content} */
export function goalOrTie(context, state, tied = []) {
  if (tied.length === 0) return goalText(state);
  if (context.sideOf(tied[0]).length > 1)
    return rich(
      t("[The teams are tied,] so the match goes on past {target}."),
      { target: state.target },
      bold,
    );
  const others = tied.filter((seat) => !context.isYou(seat));
  // Translators: {names} is a list of the others, with its own "and" if they are two or more.
  const yours = tn(
    "[You and {names} are tied for lowest,] so the match goes on past {target}.",
    "[You, {names} are tied for lowest,] so the match goes on past {target}.",
    others.length,
  );
  const theirs = t("[{names} are tied for lowest,] so the match goes on past {target}.");
  return rich(
    tied.some(context.isYou) ? yours : theirs,
    { names: listed(others.map(context.nameTag)), target: state.target },
    bold,
  );
}

/** @param {State} state */
export function goalText({ target, traits, replay, level, rated }) {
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

/** @param {Context} context @param {State} state */
export function showScoreSheet(context, state) {
  const { model } = context;
  const columns = context.oneASide(SEATS);
  /** @param {Content} heading @param {(number | null)[]} scores */
  const row = (heading, scores) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      ...columns
        .map((seat) => scores[seat])
        .map((score) => el("td", {}, score !== null && formatNumber(score))),
    );
  /** @param {number} number */
  const link = (number) =>
    el(
      "a",
      { href: reviewLink(context, state, number), "aria-label": t("Review hand {number}", { number }) },
      number,
      icon("review"),
    );
  // The state may be ahead of the table, and must not give the end of a hand away.
  const shown = state.sheet.slice(0, model.handNumber - (model.isScored ? 0 : 1));
  const handEffects = shown.map((scores, index) =>
    effectsOf(scores, columns, state.halved[index], state.rules),
  );
  const rows = shown.flatMap((scores, index) => {
    const { halved } = handEffects[index];
    const cuts = SEATS.map((seat) => (halved.includes(seat) ? halving(state) : null));
    const hand = row(canReview(state, index + 1) ? link(index + 1) : index + 1, scores);
    return halved.length > 0 ? [hand, row(el("small", {}, tc("a total is", "Halved")), cuts)] : [hand];
  });
  const notes = handEffects.flatMap((effects, index) =>
    explainEffects(context, state, effects).map((note) =>
      el("p", { class: "house-rule" }, el("b", {}, t("Hand {number}.", { number: index + 1 }), " "), note),
    ),
  );
  const names = columns.map((seat) =>
    el(
      "th",
      { scope: "col" },
      context.sideOf(seat).flatMap((each) => [context.avatarOf(each), context.nameTag(each)]),
    ),
  );
  const table = el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, tc("column", "Hand")), names)),
    el("tbody", {}, rows),
    el("tfoot", {}, row(t("Total"), model.totals)),
  );
  const aside = goalOrTie(context, state, shown.length === state.sheet.length ? state.tied : []);
  openPanel({ title: t("Score sheet"), body: [table, notes, el("p", { class: "aside" }, aside)] });
}
