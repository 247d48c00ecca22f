// The review page: step through a finished hand, with the engine's verdict on each choice.

import { enterGame, persist, request, whenReady } from "../lib/api.js";
import { el, find } from "../lib/dom.js";
import { attempt, onPress } from "../lib/notice.js";
import { share } from "../lib/share.js";
import "../pages/site.js";
import { createTable } from "../table/table.js";
import { renderMoment, renderPasses } from "./captions.js";
import { renderChart } from "./chart.js";
import { firstMoment, momentOf, PASS, updateAt } from "./moments.js";
import { olwenSays, renderChoice, renderLessons, renderProgress } from "./verdicts.js";

/** @import {OpenHand, Review} from "../lib/types.js" */

const { path, query } = find("#review").dataset;
/** @param {string} route */
const address = (route) => `${path}${route}${query}`;

renderProgress(0, 1);
/** @type {OpenHand} */
const record = await persist(() => request("GET", address("")));
/** @type {Review | undefined} */
let review;
let at = firstMoment(record);
let hasStepped = false;
/** @type {(update: import("../table/source.js").Update) => void} */
let draw;
createTable(find("#hands"), {
  start: (listener) => {
    draw = listener;
  },
});

/** @param {number | null} kept How many plays to keep, or null to start from the deal. */
const replay = (kept) => enterGame(address("/replay"), { at: kept });
const playOn = attempt(() => replay(at === PASS ? null : at));

/** @param {number} moment */
function show(moment) {
  at = Math.max(firstMoment(record), Math.min(record.plays.length, moment));
  const choice = review?.choices.find((made) => momentOf(made) === at);
  draw(updateAt(record, at, choice));
  renderMoment(record, at);
  find("#choice").hidden = !review;
  if (!review) return;
  const next = review.choices.find((made) => momentOf(made) > at);
  renderChoice(choice, record.shareable ? playOn : undefined, next && (() => goTo(momentOf(next))));
}

/** @param {number} moment */
function goTo(moment) {
  hasStepped = true;
  show(moment);
}

/** @type {[button: string, key: string, moment: () => number][]} */
const STEPS = [
  ["#first", "Home", () => firstMoment(record)],
  ["#back", "ArrowLeft", () => at - 1],
  ["#forward", "ArrowRight", () => at + 1],
  ["#last", "End", () => record.plays.length],
];

for (const [selector, key, moment] of STEPS) {
  find(selector).addEventListener("click", () => goTo(moment()));
  addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    goTo(moment());
  });
}

find("#uses").hidden = !record.shareable;
find("#embargo").hidden = record.shareable;
onPress("#replay", () => replay(null));
onPress("#share", async () => {
  const isOwn = path?.startsWith("/api/games/");
  const { url } = isOwn ? await request("POST", address("/share")) : { url: location.href };
  await share("A link to this hand", new URL(url, location.href).href);
});

renderPasses(record);
show(at);
renderChart(record, [], goTo);
try {
  const ready = /** @type {Review} */ (await whenReady(address("/review"), renderProgress));
  review = ready;
  const opening = ready.choices[ready.lessons[0] ?? 0];
  renderLessons(ready, goTo);
  renderChart(record, ready.choices, goTo);
  show(opening && !hasStepped ? momentOf(opening) : at);
} catch (error) {
  olwenSays("stung", el("p", {}, /** @type {Error} */ (error).message));
}
