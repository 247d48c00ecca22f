// What a result keeps behind a tap: how the score adds up, what could have been avoided, and the review.

import { COACH_TIMEOUT_MS, Refusal, request, retry } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { makeChallenge } from "../lib/challenges.js";
import { bold, button, el, fill } from "../lib/dom.js";
import { ON_DEVICE, rooted } from "../lib/host.js";
import { formatNumber, rich, signed, t, tc, tn } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { showPar } from "../lib/par.js";
import { levelName } from "../lib/players.js";
import { share } from "../lib/share.js";
import { goalText, reviewLink, showScoreSheet } from "./score-sheet.js";
import { linkButton } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Result, State, Summary} from "../lib/types.js" */
/** @import {Context} from "./context.js" */

/** Have the hands reviewed on idle time, and return a function that opens the dialog. @param {Context} context @param {State} state @param {Result} result */
export function prepareDetails(context, state, result) {
  const { sheet, traits, replay, challenge, assisted } = state;
  const { original, share: text } = result;
  const hasHands = !state.watching && sheet.length >= state.first_hand;
  const label = replay ? t("Review this try") : tc("button", "Review");
  const review = linkButton("review", label, reviewLink(context, state, sheet.length), "button primary");
  const cost =
    hasHands && !original && el("p", { class: "luck", "aria-busy": "true" }, t("Going over each choice…"));
  // If this fails, the reviews are made when they are wanted.
  if (cost) request("GET", `${summaryPath(context, state)}&wait=false`).catch(() => {});
  const body = [
    breakdown(state, result) ?? el("p", { class: "luck" }, goalText(state)),
    assisted &&
      el(
        "p",
        { class: "luck" },
        traits.scored && !ON_DEVICE ? t("Assisted, so off the board") : t("Assisted"),
      ),
    cost,
    challenge && showPar(el("p", { class: "par" }), challenge),
    hasHands && review,
    state.can_challenge &&
      !ON_DEVICE &&
      button(
        [icon("trophy"), t("Challenge a friend")],
        userAction(() => makeChallenge({ game: state.id })),
      ),
    replay && linkButton("chevron-left", t("Back to the hand"), replay.hand_url),
    !original && button([icon("sheet"), t("Score sheet")], () => showScoreSheet(context, state)),
    text && button([icon("share"), tc("button", "Share")], () => share(t("Your result"), text)),
  ];
  return () => {
    if (cost) showCost(context, state, review, cost);
    openPanel({ title: t("Details and review"), body, kind: "result-details" });
  };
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

/** What the player's mistakes cost, once the hands are reviewed. @param {Context} context @param {State} state @param {HTMLAnchorElement} review @param {HTMLElement} line */
async function showCost(context, state, review, line) {
  try {
    /** @type {Summary} */
    const { hands, cost } = await retry(() =>
      request("GET", summaryPath(context, state), undefined, COACH_TIMEOUT_MS),
    );
    const [costliest] = hands.toSorted((one, other) => other.avoidable - one.avoidable);
    if (costliest) review.href = rooted(reviewLink(context, state, costliest.number));
    fill(line, costLine(context, cost));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(line, error.message);
  }
  line.ariaBusy = null;
}

/** @param {Context} context @param {State} state */
const summaryPath = ({ model }, { id }) => `/api/games/${id}/summary?seat=${model.viewer}`;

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
