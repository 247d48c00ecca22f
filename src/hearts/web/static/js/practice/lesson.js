// The lesson: a series of positions, each tried until the player gets it right.

import { sameCards } from "../coach/options.js";
import { formatReason } from "../coach/reasons.js";
import { enterGame } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { closed } from "../lib/panel.js";
import { saveSettings, settings } from "../lib/settings.js";
import { sound } from "../table/sound.js";
import { offer, say } from "./guide.js";
import { createPracticeTable, requestWithRetry } from "./practice-table.js";

/** @import {LessonReply, LessonStep} from "../lib/types.js" */

const FIRST_MATCH = { mode: "solo", level: "easy", target: 25 };
const OLWEN = 2;

const { table, perform, setPosition, ask } = createPracticeTable();
/** @type {LessonStep[]} */
const steps = await requestWithRetry("GET", "/api/lesson");

/** @param {LessonStep} step */
function renderProgress(step) {
  const index = steps.indexOf(step);
  table.context.element.dataset.step = step.id;
  find(".plaque h1").textContent = step.title;
  const dots = steps.map((_, each) =>
    el("span", { class: each < index ? "is-behind" : each === index && "is-here" }),
  );
  fill(find("#trail"), dots).ariaLabel = t("Step {number} of {total}", {
    number: index + 1,
    total: steps.length,
  });
}

/** @param {LessonStep} step @param {string[]} cards @returns {LessonReply} */
function replyTo({ replies, reminders }, cards) {
  const [, words = ""] = Object.entries(reminders).find(([card]) => !cards.includes(card)) ?? [];
  return (
    replies.find((reply) => sameCards(reply.cards, cards)) ?? { cards, correct: false, words, events: [] }
  );
}

/** Play a reply's events. A full trick stays on the table while Olwen comments on it. @param {LessonReply} reply */
async function playOut({ correct, words, events }) {
  const last = events.at(-1);
  const trick = last?.type === "trick" ? last : undefined;
  settings.tap_to_collect = trick !== undefined;
  await perform({ events: trick ? events.slice(0, -1) : events });
  if (trick) perform({ events: [trick] });
  const olwenTookPoints = trick?.winner === OLWEN && trick.worth > 0;
  say(correct ? "right" : "wrong", formatReason(words), olwenTookPoints ? "stung" : undefined);
}

/** @param {LessonStep} step */
async function teach(step) {
  // The URL records the step for a reload, and the profile for another visit.
  history.replaceState(null, "", `#${step.id}`);
  if (step !== steps[0]) saveSettings({ lesson_step: step.id }).catch(() => "it resumes a step earlier");
  renderProgress(step);
  say("task", formatReason(step.task));
  await setPosition(step.past);
  await perform({ events: step.events });
  for (;;) {
    const reply = replyTo(step, await ask(step));
    await playOut(reply);
    if (reply.correct) break;
    await offer(t("Try again"), "undo");
    say("task", formatReason(step.task));
    await setPosition([...step.past, ...step.events]);
  }
  await offer(tc("next step", "Next"));
  table.skip();
  await perform({});
}

async function welcome() {
  renderProgress(steps[0]);
  say("task", t("Pull up a toadstool."));
  await setPosition([]);
  const dialog = find("#welcome", HTMLDialogElement);
  dialog.showModal();
  await closed(dialog);
}

async function showEnding() {
  history.replaceState(null, "", "#end");
  const dialog = find("#farewell", HTMLDialogElement);
  // A new profile is made by its first request, so the match waits for this one.
  const finish = () => saveSettings({ lesson_seen: true, lesson_step: "" });
  const saved = finish();
  onPress("#first-match", async () => {
    await saved.catch(finish);
    await enterGame("/api/games", FIRST_MATCH);
  });
  saved.catch(() => "it is sent again before the match");
  say("right", t("That's the whole game. Shall we play a real match?"));
  for (;;) {
    dialog.showModal();
    sound("fanfare");
    await closed(dialog);
    await offer(t("Let's play"));
  }
}

const place = [...steps.map(({ id }) => id), "end"].indexOf(location.hash.slice(1) || settings.lesson_step);
if (place < 0) await welcome();
for (const step of steps.slice(Math.max(0, place))) await teach(step);
if (place === steps.length) {
  const last = steps[place - 1];
  renderProgress(last);
  await setPosition([...last.past, ...last.events, ...last.replies[0].events]);
}
await showEnding();
