// The player's costliest habits, which fill in as their recent hands are reviewed.

import { isFailure, request, sleep } from "../lib/api.js";
import { cardToken } from "../lib/cards.js";
import { el, fill, find, redraw } from "../lib/dom.js";
import { rich, t, tc, tn } from "../lib/i18n.js";
import "./site.js";

/** @import {Example, Habit, Habits} from "../lib/types.js" */

const [FIRST_PAUSE_MS, LAST_PAUSE_MS] = [1500, 20000];
const TRENDS = {
  better: t("It is getting better."),
  same: t("It hasn't changed yet."),
  worse: t("It has grown lately."),
};

/** @param {Example} example */
function exampleLink({ url, cards, best }) {
  const [made, better] = [cards, best].map((each, index) =>
    each.filter((card) => ![best, cards][index].includes(card)).map(cardToken),
  );
  // Translators: {made} and {better} are cards: those that the player chose, and those that were best.
  return el(
    "a",
    { class: "button small", href: url },
    el("span", {}, rich(t("{made} instead of {better}"), { made, better })),
  );
}

/** @param {Habit} habit @param {number} hands @param {boolean} isFirst */
function habitItem({ plan, title, blurb, count, cost, trend, examples, drill }, hands, isFirst) {
  const tally = tn(
    "Missed {count} time in {hands} hands, for about {cost} points.",
    "Missed {count} times in {hands} hands, for about {cost} points.",
    count,
    { hands, cost },
  );
  const practise = el(
    "a",
    { class: "button small primary", href: drill, "aria-describedby": `habit-${plan}` },
    tc("button", "Practise"),
  );
  const details = el(
    "details",
    { open: isFirst },
    el(
      "summary",
      {},
      el("h3", { id: `habit-${plan}` }, title),
      el("small", {}, tally, " ", trend && TRENDS[trend]),
    ),
    el("p", {}, blurb),
    el("p", { class: "row" }, examples.map(exampleLink)),
  );
  return el("li", { class: "habit" }, details, practise);
}

/** @param {Habits} found */
function render({ hands, waiting, habits }) {
  redraw(find("#habits ul"), [hands, habits], () =>
    habits.map((habit, index) => habitItem(habit, hands, index === 0)),
  );
  const nothing = hands
    ? tn("No habit stands out in your last hand.", "No habit stands out in your last {count} hands.", hands)
    : t("Play a match, and the coach will look for them.");
  const status = waiting
    ? tn("The coach is going over {count} more hand…", "The coach is going over {count} more hands…", waiting)
    : habits.length === 0 && nothing;
  fill(find("#habits [role=status]"), status);
}

async function follow() {
  for (let [pause, last] = [FIRST_PAUSE_MS, -1]; last !== 0; await sleep(pause)) {
    pause = Math.min(2 * pause, LAST_PAUSE_MS);
    try {
      /** @type {Habits} */
      const found = await request("GET", "/api/me/habits");
      render(found);
      if (found.waiting !== last) pause = FIRST_PAUSE_MS;
      last = found.waiting;
    } catch (error) {
      if (!isFailure(error)) throw error;
    }
  }
}

if (location.search === "?welcome") {
  history.replaceState(null, "", location.pathname);
  find("#welcome", HTMLDialogElement).showModal();
}
follow();
