// What the review says of the whole hand: its summary, the costliest mistakes, and the offer to make it again.

import { icon } from "../lib/art.js";
import { button, el, fill, find, isolated } from "../lib/dom.js";
import { figure, tenths } from "../lib/words.js";

/** @import {Choice, OpenHand, Review} from "../lib/types.js" */

/** A mistake that adds nothing to the seat's own score is named by what it does cost. @type {Record<string, string>} */
const UNPRICED = { missed_moon: "missed moon", lost_ground: "lost ground", match_mistake: "the match" };

/** The points in a choice's headline. @param {Choice} choice */
export const costOf = ({ mistake, cost, loss }) => (mistake ? (cost ?? tenths(loss)) : 0);

/** The first release kept no summary. @param {OpenHand} record @param {Review} [review] */
export function renderSummary({ moon, names, scores, seat }, review) {
  const shot =
    moon !== null && el("span", {}, moon === seat ? "You" : isolated(names[moon]), " shot the moon. ");
  fill(find("#summary"), review?.summary || [shot, `You scored ${figure(scores[seat])}.`]);
}

/** @param {number} done @param {number} total */
export function renderProgress(done, total) {
  const bar = document.querySelector("#lessons progress");
  if (bar instanceof HTMLProgressElement) Object.assign(bar, { max: Math.max(1, total), value: done });
  else fill(find("#lessons"), el("label", { class: "status" }, "Going over each choice…", el("progress")));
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
export const renderFailure = (sentence, retry) => fill(find("#lessons"), offer(sentence, "Try again", retry));

/**
 * @param {Review} review
 * @param {(choice: Choice) => void} goTo
 * @param {() => unknown} renew
 * @returns {(choice: Choice | undefined) => void} Presses the tab of the choice on the table, if it has one.
 */
export function renderLessons({ choices, lessons, outdated }, goTo, renew) {
  const costliest = lessons.map((index) => choices[index]);
  const tabs = costliest.map((lesson) => {
    const price = UNPRICED[lesson.verdict ?? ""] ?? `cost ${costOf(lesson)}`;
    const when = lesson.trick === null ? "The pass" : `Trick ${lesson.trick}`;
    return button([when, el("small", {}, ` ${price}`)], () => goTo(lesson));
  });
  fill(
    find("#lessons"),
    outdated && offer("An older coach made this review.", "Review again", renew),
    tabs.length > 0
      ? el("div", { class: "tabs" }, tabs)
      : el("p", { class: "status" }, icon("star"), "Well played: no clear mistakes"),
  );
  return (choice) => {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(costliest[index] === choice);
  };
}
