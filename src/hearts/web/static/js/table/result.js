// The end of a game: the standings, how the score adds up, and what could have been avoided.

import { enterGame, Refusal, whenReady } from "../lib/api.js";
import { icon, sprite } from "../lib/art.js";
import { button, el, fill, meter, setVariables } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { closed, openPanel } from "../lib/panel.js";
import { share } from "../lib/share.js";
import { capitalised, counted, figure, inPoints, signed, tenths } from "../lib/words.js";
import { avatarOf, game, isYou, nameTag, reviewLink } from "./game.js";
import { sound } from "./sound.js";
import { reviewButton, standings } from "./summary.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {MatchSummary, Result} from "../lib/types.js" */

/** @type {HTMLDialogElement | undefined} */
let dialog;
const again = button(
  "",
  attempt(() => enterGame(`${game.path}/rematch`)),
  "button primary",
);

export function showResult() {
  const { result, totals, sheet, mode, rematch } = game.state;
  const isRematchOpen = mode === "friends" && rematch;
  again.textContent = isRematchOpen ? "Join the rematch" : mode === "friends" ? "Rematch" : "Play again";
  if (dialog || !result) return;

  const { winner, original } = result;
  const review = reviewButton(sheet.length);
  const table = standings(
    totals,
    original ? ["First time", "Now"] : ["Total"],
    (seat) => [...(original ? [figure(original[seat])] : []), figure(totals[seat])],
    (seat) => (seat === winner ? "pleased" : "idle"),
  );
  dialog = openPanel({
    crest: el(
      "span",
      { class: "crest" },
      winner !== null && icon("crown"),
      avatarOf(winner ?? game.viewer, "pleased"),
    ),
    title: headline(result),
    body: [table, el("div", {}, result.score !== null && breakdown(result), !original && luck(review))],
    actions: [...firstActions(result), review, el("a", { class: "button", href: "/" }, icon("home"), "Home")],
    kind: `result ${original ? "" : "wide"}`,
    closable: false,
  });
  if (winner !== null && (isYou(winner) || game.isShared)) celebrate(dialog);
  // Nothing is left to do at the table, so Escape doesn't leave the player there.
  dialog.setAttribute("closedby", "none");
  closed(dialog).then(() => {
    dialog = undefined;
    showResult();
  });
}

/** A fanfare, and a shower of acorns and leaves. @param {HTMLElement} over */
function celebrate(over) {
  sound("fanfare");
  const shower = Array.from({ length: 24 }, (_, index) => {
    const leaf = el("span", {}, sprite("cast", index % 3 ? "guest-3" : "guest-0", "portrait"));
    return setVariables(leaf, { across: index / 23, chance: Math.random() });
  });
  over.append(el("div", { class: "shower" }, shower));
}

/** @param {Result} result @returns {Content} */
function headline({ winner, original }) {
  const { mode, totals } = game.state;
  if (original) {
    const saved = original[game.viewer] - totals[game.viewer];
    if (saved === 0) return "The same as last time";
    return `${inPoints(Math.abs(saved))} ${saved > 0 ? "better" : "worse"} this time`;
  }
  if (mode === "daily") return "Daily Deal done";
  return winner === null ? "A tie" : [nameTag(winner), " won the match!"];
}

/** @param {Result} result @returns {HTMLElement[]} */
function firstActions({ share: text }) {
  if (game.state.mode === "replay") return [];
  if (game.state.mode !== "daily") return [again];
  return [
    el("a", { class: "button primary", href: "/daily" }, icon("trophy"), "Leaderboard"),
    button([icon("share"), "Share"], () => share("Your result", text ?? "")),
  ];
}

/** @param {Result} result */
function breakdown({ parts, factor, score }) {
  /** @param {string} label @param {string} value */
  const line = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, value));
  const { mode, level } = game.state;
  return el(
    "dl",
    { class: "breakdown" },
    parts.map(({ label, value }) => line(label, signed(Math.round(value * 100) / 100))),
    mode === "solo" && line(`${capitalised(level)} level`, `× ${factor}`),
    line(mode === "daily" ? "Daily score" : "Match score", figure(score ?? 0)),
  );
}

/** Fills itself in as the engine goes over the hands. @param {HTMLAnchorElement} review */
function luck(review) {
  const box = el("p", { class: "luck" });
  /** @param {number} done @param {number} total */
  const showProgress = (done, total) => fill(box, "Sorting luck from choices…", meter(done / total));
  showProgress(0, 1);
  const query = game.isShared ? `?seat=${game.viewer}` : "";
  whenReady(`${game.path}/summary${query}`, showProgress).then(
    (/** @type {MatchSummary} */ { hands, score, avoidable }) => {
      const [costliest] = hands.toSorted((one, other) => other.avoidable - one.avoidable);
      if (costliest) review.href = reviewLink(costliest.number);
      fill(box, apportion(score, tenths(avoidable)));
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
  const rest = tenths(score - avoidable);
  const whose = game.isShared ? [nameTag(game.viewer), "’s"] : ["Your"];
  const outcome = rest < 0 ? `Luck gave ${-rest} back.` : `The deals and luck account for ${rest}.`;
  return [
    ...whose,
    " choices cost about ",
    el("b", {}, counted(avoidable, { one: "avoidable point", other: "avoidable points" })),
    `. ${outcome}`,
  ];
}
