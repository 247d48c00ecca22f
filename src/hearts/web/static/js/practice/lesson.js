// The lesson: each step is set out, tried until it is right, and then left for the next.

import { areSame } from "../coach/options.js";
import { worded } from "../coach/reasons.js";
import { enterGame } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { closed } from "../lib/panel.js";
import { saveSettings, settings } from "../lib/settings.js";
import { t, tc } from "../lib/words.js";
import { sound } from "../table/sound.js";
import { offer, say } from "./guide.js";
import { createPracticeTable, insist } from "./table.js";

/** @import {LessonReply, LessonStep} from "../lib/types.js" */

const FIRST_MATCH = { mode: "solo", level: "easy", target: 25 };
const OLWEN = 2;

const { table, act, lay, ask } = createPracticeTable();
/** @type {LessonStep[]} */
const steps = await insist("GET", "/api/lesson");

/** @param {LessonStep} step */
function markPlace(step) {
  const index = steps.indexOf(step);
  table.game.element.dataset.step = step.id;
  find(".plaque h1").textContent = step.title;
  const stones = steps.map((_, each) =>
    el("span", { class: each < index ? "is-behind" : each === index && "is-here" }),
  );
  fill(find("#trail"), stones).ariaLabel = t("Step {number} of {total}", {
    number: index + 1,
    total: steps.length,
  });
}

/** @param {LessonStep} step @param {string[]} cards @returns {LessonReply} */
function replyTo({ replies, reminders }, cards) {
  const [, words = ""] = Object.entries(reminders).find(([card]) => !cards.includes(card)) ?? [];
  return replies.find((reply) => areSame(reply.cards, cards)) ?? { cards, correct: false, words, events: [] };
}

/** A full trick lies on the table while Olwen speaks of it. @param {LessonReply} reply */
async function playOut({ correct, words, events }) {
  const last = events.at(-1);
  const trick = last?.type === "trick" ? last : undefined;
  settings.tap_to_collect = trick !== undefined;
  await act({ events: trick ? events.slice(0, -1) : events });
  if (trick) act({ events: [trick] });
  const isStung = trick?.winner === OLWEN && trick.worth > 0;
  say(correct ? "right" : "wrong", worded(words), isStung ? "stung" : undefined);
}

/** @param {LessonStep} step */
async function teach(step) {
  // The address keeps the place, for a reload.
  history.replaceState(null, "", `#${step.id}`);
  markPlace(step);
  say("task", worded(step.task));
  await lay(step.past);
  await act({ events: step.events });
  for (;;) {
    const reply = replyTo(step, await ask(step));
    await playOut(reply);
    if (reply.correct) break;
    await offer(t("Try again"), "undo");
    say("task", worded(step.task));
    await lay([...step.past, ...step.events]);
  }
  await offer(tc("next step", "Next"));
  table.skip();
  await act({});
}

async function welcome() {
  markPlace(steps[0]);
  say("task", t("Pull up a toadstool."));
  await lay([]);
  const dialog = find("#welcome", HTMLDialogElement);
  dialog.showModal();
  await closed(dialog);
}

async function bidFarewell() {
  history.replaceState(null, "", "#end");
  const dialog = find("#farewell", HTMLDialogElement);
  // A new profile is made by its first request, so the match waits for this one.
  const saved = saveSettings({ lesson_seen: true });
  onPress("#first-match", async () => {
    await saved.catch(() => saveSettings({ lesson_seen: true }));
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

const place = [...steps.map(({ id }) => id), "end"].indexOf(location.hash.slice(1));
if (place < 0) await welcome();
for (const step of steps.slice(Math.max(0, place))) await teach(step);
if (place === steps.length) {
  const last = steps[place - 1];
  markPlace(last);
  await lay([...last.past, ...last.events, ...last.replies[0].events]);
}
await bidFarewell();
