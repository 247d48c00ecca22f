// The review's overview of the whole hand: its outcome, the costliest mistakes, and "Review again".

import { icon } from "../lib/art.js";
import { button, el, fill, find, isolated } from "../lib/dom.js";
import { rich, t, tc } from "../lib/i18n.js";

/** @import {Choice, OpenHand, Review} from "../lib/types.js" */

/** @param {number | null} number Counted from 1, or null for the pass. */
export const trickName = (number) => (number === null ? t("The pass") : t("Trick {number}", { number }));

/** Whose hand it is, and under which rules. @param {OpenHand} record */
export function renderSeatAndRules({ names, seat, yours, imported, rule_titles: titles }) {
  const whose = yours ? tc("review", "Your hand") : rich(t("{name}’s hand"), { name: isolated(names[seat]) });
  const rules = titles.length
    ? t("House rules: {rules}.", { rules: titles.join(", ") })
    : t("Standard rules.");
  if (imported) fill(find("h1"), whose);
  fill(find("#terms"), !imported && [whose, " · "], rules);
}

/** The hand's outcome, shown until the review's own summary arrives. @param {OpenHand} record */
export function renderOutcome({ names, scores, seat, yours }) {
  const parts = { points: scores[seat], name: isolated(names[seat]) };
  fill(find("#summary"), rich(yours ? t("You scored {points}.") : t("{name} scored {points}."), parts));
}

/** @param {number} done @param {number} total */
export function renderProgress(done, total) {
  const bar = document.querySelector("#lessons progress");
  if (bar instanceof HTMLProgressElement) Object.assign(bar, { max: Math.max(1, total), value: done });
  else fill(find("#lessons"), el("label", { class: "status" }, t("Going over each choice…"), el("progress")));
}

/** @param {string} sentence @param {string} verb @param {() => unknown} action */
const offer = (sentence, verb, action) =>
  el(
    "p",
    { class: "status" },
    el("span", {}, sentence),
    button([icon("replay"), verb], action, "button small"),
  );

/** @param {string} sentence @param {() => unknown} retry */
export const renderFailure = (sentence, retry) =>
  fill(find("#lessons"), offer(sentence, t("Try again"), retry));

/**
 * @param {Review} review
 * @param {(choice: Choice) => void} goTo
 * @param {() => unknown} renew
 * @returns {(choice: Choice | undefined) => void} Marks a choice's tab as pressed, if it has one.
 */
export function renderMistakes({ choices, lessons, mistakes, outdated }, goTo, renew) {
  const costliest = lessons.map((index) => choices[index]);
  const tabs = costliest.map((mistake) => {
    const cost = tc("cost of a mistake", "cost {points}", { points: mistake.cost });
    return button([trickName(mistake.trick), el("small", {}, ` ${cost}`)], () => goTo(mistake));
  });
  fill(
    find("#lessons"),
    outdated && offer(t("An older coach made this review."), t("Review again"), renew),
    tabs.length > 0
      ? el("div", { class: "tabs" }, tabs)
      : choices.length > 0 &&
          el(
            "p",
            { class: "status" },
            icon("star"),
            mistakes.length ? t("Well played: no costly mistakes") : t("Well played: no clear mistakes"),
          ),
  );
  return (choice) => {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(costliest[index] === choice);
  };
}
