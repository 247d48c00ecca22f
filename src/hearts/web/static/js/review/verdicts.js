// What the engine makes of the choices: the lessons, and the value of each option.

import { icon } from "../lib/art.js";
import { cardToken } from "../lib/cards.js";
import { button, el, fill, find, meter } from "../lib/dom.js";
import { avatar } from "../lib/players.js";
import { figure, inPoints, tenths } from "../lib/words.js";
import { momentOf } from "./moments.js";

/** @import {Mood} from "../lib/players.js" */
/** @import {Content} from "../lib/dom.js" */
/** @import {Choice, Review} from "../lib/types.js" */

/** Bars are drawn against at least this many points, so that a trifle looks like one. */
const SMALLEST_SCALE = 4;

/** @param {Mood} mood @param {Content} words @param {Content[]} beneath */
export function olwenSays(mood, words, ...beneath) {
  const olwen = avatar([{ name: "Olwen", character: "olwen" }], 0, mood);
  fill(find("#lesson"), olwen, el("div", {}, words), ...beneath);
}

/** @param {number} done @param {number} total */
export function renderProgress(done, total) {
  const bar = document.querySelector("#lesson progress");
  if (bar instanceof HTMLProgressElement) Object.assign(bar, { max: Math.max(1, total), value: done });
  else
    olwenSays(
      "thinking",
      el("h2", { id: "working" }, "Going over each choice…"),
      el("progress", { "aria-labelledby": "working" }),
    );
}

/** @param {Choice} choice */
const whenMade = (choice) => (choice.trick === null ? "The pass" : `Trick ${choice.trick}`);

/** The costliest mistakes, one at a time. @param {Review} review @param {(at: number) => void} goTo */
export function renderLessons({ choices, lessons, avoidable, score }, goTo) {
  if (lessons.length === 0) {
    const verdict = `No choice was clearly worse than the best one. The hand scored ${figure(score)}.`;
    return olwenSays("pleased", [el("h2", {}, "Well played: no clear mistakes"), el("p", {}, verdict)]);
  }
  const costliest = lessons.map((index) => choices[index]);
  const words = el("div");
  /** @param {Choice} lesson */
  function teach(lesson) {
    fill(words, el("h2", {}, lesson.headline), el("p", {}, lesson.reason));
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(costliest[index] === lesson);
  }
  const tabs = costliest.map((lesson) => {
    const label = [whenMade(lesson), el("small", {}, ` cost ${tenths(lesson.loss)}`)];
    return button(label, () => {
      teach(lesson);
      goTo(momentOf(lesson));
    });
  });
  teach(costliest[0]);
  const tally = `Scored ${figure(score)}. On average, these mistakes cost ${inPoints(tenths(avoidable))}.`;
  olwenSays("idle", words, el("div", { class: "lessons" }, tabs), el("p", { class: "aside" }, tally));
}

/**
 * @param {Choice | undefined} choice
 * @param {(() => unknown) | undefined} replay
 * @param {(() => unknown) | undefined} toNextChoice
 */
export function renderChoice(choice, replay, toNextChoice) {
  const hadFocus = find("#choice").contains(document.activeElement);
  const next = toNextChoice && button(["Next choice", icon("chevron-right")], toNextChoice, "button small");
  const again = choice && replay && button([icon("replay"), "Play on from here"], replay, "button small");
  fill(
    find("#choice"),
    el("h2", {}, choice ? `${whenMade(choice)}: the options` : "The options"),
    choice
      ? optionsTable(choice)
      : el("p", { class: "aside" }, "There was nothing to decide at this moment."),
    choice && el("p", { class: "aside" }, remark(choice)),
    el("div", { class: "row" }, next, again),
  );
  if (hadFocus) (next || find("#forward")).focus({ preventScroll: true });
}

/** @param {Choice} choice */
function remark({ mistake, loss, reason }) {
  if (mistake || loss === 0) return reason;
  return "The gap to the best option is too small to call a mistake.";
}

/** @param {Choice} choice */
function optionsTable({ options, cards }) {
  const scale = Math.max(SMALLEST_SCALE, ...options.map((option) => option.loss));
  const rows = options.map((option, index) => {
    const isChosen = option.cards.every((card) => cards.includes(card));
    const note = [isChosen && "chosen", index === 0 && "best"].filter(Boolean).join(", ");
    return el(
      "tr",
      { class: isChosen && "is-chosen" },
      el("th", { scope: "row" }, option.cards.map(cardToken), el("small", {}, note)),
      el("td", {}, option.points.toFixed(1).replace("-", "−")),
      el("td", {}, el("span", { class: "cost" }, meter(option.loss / scale), `+${option.loss.toFixed(1)}`)),
    );
  });
  const head = ["Option", "Expected", "Extra points"].map((title) => el("th", { scope: "col" }, title));
  return el("table", { class: "options" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
}
