// "Show me": one way that the hand could go after each of two choices, played out on an open table.

import { icon } from "../lib/art.js";
import { cardToken } from "../lib/cards.js";
import { button, el, fill } from "../lib/dom.js";
import { notify } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { rich, t, tc } from "../lib/words.js";
import { momentsOf, scriptOf } from "./moments.js";
import { createOpenTable, stepper } from "./open.js";
import { worded } from "./reasons.js";

/** @import {Show} from "../lib/types.js" */
/** @import {Position} from "./moments.js" */

const PAUSES_MS = { first: 1400, pass: 0, turn: 260, taken: 1100, end: 2600 };
const PLAYBACK = { play: tc("playback", "Play"), pause: tc("playback", "Pause") };

/** @param {Position} position @param {Show | null} show */
export function showLines(position, show) {
  if (!show) return notify(t("There is nothing to show: every card here comes to the same."));
  const { lines } = show;
  /** Both lines, end to end. */
  const frames = lines.flatMap((line) => {
    const script = scriptOf(position, line);
    const moments = momentsOf(script);
    const first = moments.findIndex(({ kind, at }) => kind !== "taken" && at === position.plays.length);
    return moments.slice(first).map((moment, step) => ({ line, script, moment, isFirst: step === 0 }));
  });
  let index = 0;
  let isPlaying = true;
  /** Counts drawings, so that a pause which has been overtaken moves nothing on. */
  let drawn = 0;

  const table = createOpenTable(async ({ game }) => {
    const [mine, { moment, isFirst }] = [drawn, frames[index]];
    await game.clock.wait(PAUSES_MS[isFirst ? "first" : moment.kind]);
    if (isPlaying && mine === drawn && dialog.open) goTo(index + 1, true);
  });

  /** @param {number} wanted @param {boolean} playsOn */
  function goTo(wanted, playsOn) {
    const from = wanted === index + 1 ? frames[index].moment : undefined;
    index = Math.max(0, Math.min(frames.length - 1, wanted));
    isPlaying = playsOn && index < frames.length - 1;
    drawn++;
    const { line, script, moment } = frames[index];
    table.draw(script, moment, { marks: { "is-taken": line.cards.length === 1 ? line.cards : [] }, from });
    table.caption.ariaLive = isPlaying ? "off" : "polite";
    for (const [each, tab] of tabs.entries()) tab.ariaPressed = String(lines[each] === line);
    const picture = isPlaying ? "pause" : "play";
    const label = PLAYBACK[picture];
    if (toggle.title === label) return;
    Object.assign(fill(toggle, icon(picture)), { ariaLabel: label, title: label });
  }

  const tabs = lines.map((line) => {
    const move = line.cards.length > 1 ? t("Pass {cards}") : t("Play {cards}");
    const choice = el("span", {}, rich(move, { cards: line.cards.map(cardToken) }));
    const outcome = el("small", {}, " ", t("You score {points}", { points: line.scores[position.seat] }));
    const start = frames.findIndex((frame) => frame.line === line);
    return button([choice, outcome], () => goTo(start, true));
  });
  const toggle = stepper("play", PLAYBACK.play, () =>
    goTo(index === frames.length - 1 ? 0 : index, !isPlaying),
  );
  const toEnd = () =>
    goTo(
      frames.findLastIndex(({ line }) => line === frames[index].line),
      false,
    );
  const steps = [
    toggle,
    stepper("chevron-left", t("Back one card"), () => goTo(index - 1, false)),
    table.caption,
    stepper("chevron-right", t("Forward one card"), () => goTo(index + 1, false)),
    stepper("last", t("To the end"), toEnd),
  ];
  const dialog = openPanel({
    title: t("One way it could go"),
    body: [
      el("div", { class: "tabs" }, tabs),
      table.element,
      el("div", { class: "steps" }, steps),
      el("p", { class: "aside" }, worded(show.caption), " ", t("Other deals go other ways.")),
    ],
    kind: "lines",
  });
  dialog.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") goTo(index + (key === "ArrowLeft" ? -1 : 1), false);
  });
  goTo(0, true);
}
