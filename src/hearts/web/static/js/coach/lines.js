// "Show me": one way that the hand could go after each of two choices, played out on a face-up table.

import { icon } from "../lib/art.js";
import { cardToken } from "../lib/cards.js";
import { button, el, fill } from "../lib/dom.js";
import { rich, t, tc } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";
import { createFaceUpTable, stepButton } from "./face-up-table.js";
import { framesOf, fullHandOf } from "./frames.js";
import { formatReason } from "./reasons.js";

/** @import {Show} from "../lib/types.js" */
/** @import {Position} from "./frames.js" */

const PAUSES_MS = { first: 1400, pass: 0, turn: 260, taken: 1100, end: 2600 };
const PLAYBACK = { play: tc("playback", "Play"), pause: tc("playback", "Pause") };

/** @param {Position} position @param {Show} show */
export function showLines(position, show) {
  const { lines } = show;
  /** Both lines, end to end. */
  const playlist = lines.flatMap((line) => {
    const hand = fullHandOf(position, line);
    const frames = framesOf(hand);
    const first = frames.findIndex(({ kind, at }) => kind !== "taken" && at === position.plays.length);
    return frames.slice(first).map((frame, step) => ({ line, hand, frame, isFirst: step === 0 }));
  });
  let index = 0;
  let isPlaying = true;
  /** Counts redraws, so that a pause begun before the latest one doesn't advance the playback. */
  let drawn = 0;

  const table = createFaceUpTable(async ({ context }) => {
    const [drawing, { frame, isFirst }] = [drawn, playlist[index]];
    await context.timeline.wait(PAUSES_MS[isFirst ? "first" : frame.kind]);
    if (isPlaying && drawing === drawn && dialog.open) goTo(index + 1, true);
  });

  /** @param {number} wanted @param {boolean} playsOn */
  function goTo(wanted, playsOn) {
    const from = wanted === index + 1 ? playlist[index].frame : undefined;
    index = Math.max(0, Math.min(playlist.length - 1, wanted));
    isPlaying = playsOn && index < playlist.length - 1;
    drawn++;
    const { line, hand, frame } = playlist[index];
    table.draw(hand, frame, { marks: { "is-taken": line.cards.length === 1 ? line.cards : [] }, from });
    table.caption.ariaLive = isPlaying ? "off" : "polite";
    for (const [each, tab] of tabs.entries()) tab.ariaPressed = String(lines[each] === line);
    const iconName = isPlaying ? "pause" : "play";
    const label = PLAYBACK[iconName];
    if (toggle.title === label) return;
    Object.assign(fill(toggle, icon(iconName)), { ariaLabel: label, title: label });
  }

  const tabs = lines.map((line) => {
    const move = line.cards.length > 1 ? t("Pass {cards}") : t("Play {cards}");
    const choice = el("span", {}, rich(move, { cards: line.cards.map(cardToken) }));
    const outcome = el("small", {}, " ", line.outcome);
    const start = playlist.findIndex((entry) => entry.line === line);
    return button([choice, outcome], () => goTo(start, true));
  });
  const toggle = stepButton("play", PLAYBACK.play, () =>
    goTo(index === playlist.length - 1 ? 0 : index, !isPlaying),
  );
  const toEnd = () =>
    goTo(
      playlist.findLastIndex(({ line }) => line === playlist[index].line),
      false,
    );
  const steps = [
    toggle,
    stepButton("chevron-left", t("Back one card"), () => goTo(index - 1, false)),
    table.caption,
    stepButton("chevron-right", t("Forward one card"), () => goTo(index + 1, false)),
    stepButton("last", t("To the end"), toEnd),
  ];
  const dialog = openPanel({
    title: t("One way it could go"),
    body: [
      el("div", { class: "tabs" }, tabs),
      table.element,
      el("div", { class: "steps" }, steps),
      el("p", { class: "aside" }, formatReason(show.caption), " ", t("Other deals go other ways.")),
    ],
    kind: "lines",
  });
  dialog.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") goTo(index + (key === "ArrowLeft" ? -1 : 1), false);
  });
  goTo(0, true);
}
