// What a result keeps behind a tap: how the score adds up, what could have been avoided, and the review.

import { pollUntilReady, Refusal } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { bold, button, el, fill, meter } from "../lib/dom.js";
import { formatNumber, rich, signed, t, tc, tn } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { showPar } from "../lib/par.js";
import { levelName } from "../lib/players.js";
import { share } from "../lib/share.js";
import { goalText, reviewLink, showScoreSheet } from "./score-sheet.js";
import { linkButton } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Result, State, Summary} from "../lib/types.js" */
/** @import {Context} from "./context.js" */

/** Start on the hands' reviews, and return a function that opens the dialog. @param {Context} context @param {State} state @param {Result} result */
export function prepareDetails(context, state, result) {
  const { sheet, traits, replay, day, assisted } = state;
  const { original, share: text } = result;
  const hasHands = !state.watching && sheet.length >= state.first_hand;
  const label = replay ? t("Review this try") : tc("button", "Review");
  const review = linkButton("review", label, reviewLink(context, state, sheet.length), "button primary");
  const body = [
    breakdown(state, result) ?? el("p", { class: "luck" }, goalText(state)),
    assisted && el("p", { class: "luck" }, traits.scored ? t("Assisted, so off the board") : t("Assisted")),
    hasHands && !original && luckLine(context, state, review),
    day && showPar(el("p", { class: "par" }), day),
    hasHands && review,
    replay && linkButton("chevron-left", t("Back to the hand"), replay.hand_url),
    !original && button([icon("sheet"), t("Score sheet")], () => showScoreSheet(context, state)),
    text && button([icon("share"), tc("button", "Share")], () => share(t("Your result"), text)),
  ];
  return () => openPanel({ title: t("Details and review"), body, kind: "result-details" });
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
