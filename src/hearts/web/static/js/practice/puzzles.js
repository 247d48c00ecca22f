// Puzzles, one after another: the position, one attempt, and the coach's answer.

import { Refusal } from "../lib/api.js";
import { namedFace } from "../lib/cards.js";
import { el, fill, find, findAll } from "../lib/dom.js";
import { rooted } from "../lib/host.js";
import { t, tc, tn } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { renderHouseRules } from "../table/house-rules.js";
import { sound } from "../table/sound.js";
import { initClues } from "./clues.js";
import { offer, say } from "./guide.js";
import { createPracticeTable, requestWithRetry } from "./practice-table.js";
import { offersAfter, question, verdict } from "./puzzle-text.js";
import { showThemes } from "./themes.js";

/** @import {PosedPuzzle, PuzzleAnswer} from "../lib/types.js" */

const query = new URLSearchParams(location.search);
const isOwn = query.has("mistakes");
const { table, perform, setPosition, ask } = createPracticeTable();
const { context } = table;
const given = find(".clearing").appendChild(el("div", { id: "given" }));

/** @param {string} detail */
const label = (detail) => fill(find("#themes small"), detail);

/** @param {PuzzleAnswer} answer */
function recordLine({ theme, progress: { streak, solved, mistakes_due: due } }) {
  const tally =
    streak > 1
      ? tn("{count} in a row", "{count} in a row", streak)
      : solved > 0 && tn("{count} solved", "{count} solved", solved);
  const notes = [
    isOwn ? due > 0 && tn("{count} more to try", "{count} more to try", due) : tally,
    theme?.id !== query.get("theme") && theme?.title,
  ];
  return notes.filter(Boolean).join(" · ") || t("Choose a theme");
}

/** Show the passed cards in the middle of the table. @param {string[]} cards */
function showPass(cards) {
  const faces = cards.map((card) => el("span", { "data-given": card }, namedFace(card)));
  fill(given, cards.length > 0 && [el("p", { class: "sign" }, t("Your pass")), ...faces]);
}

/** @param {string[]} cards */
function markBest(cards) {
  for (const each of findAll("#hand button, [data-given]"))
    each.toggleAttribute("data-best", cards.includes(each.dataset.card ?? each.dataset.given ?? ""));
}

/** @param {PosedPuzzle} puzzle @param {string[]} cards @returns {import("../table/source.js").TableEvent} */
function moveOf({ phase, view: { seat } }, cards) {
  if (phase === "pass") return { n: 0, type: "pass", seat, cards };
  return { n: 0, type: "play", seat, card: cards[0], hearts_broken: context.model.heartsBroken };
}

/** @param {PosedPuzzle} puzzle */
async function playPuzzle(puzzle) {
  const { id, view, players, events, phase, attempt, difficulty } = puzzle;
  // A reload, Back or a shared link comes to the same puzzle.
  history.replaceState(null, "", `#${id}`);
  markBest([]);
  showPass([]);
  await setPosition(events, view.seat, players);
  label(difficulty ? t("Difficulty {difficulty} of 5", { difficulty }) : t("From a hand you played"));
  renderHouseRules(view.rules);
  say("task", question(context, puzzle));

  const cards = attempt?.cards ?? (await ask(puzzle));
  if (attempt) perform({ events: [moveOf(puzzle, cards)] });
  /** @type {PuzzleAnswer} */
  const answer = await requestWithRetry("POST", `/api/puzzles/${id}/answer`, { cards });
  await perform({});
  if (phase === "pass") showPass(cards);
  markBest(answer.correct ? cards : phase === "pass" ? answer.best : answer.accepted.flat());
  label(recordLine(answer));
  say(answer.correct ? "right" : "wrong", verdict(context, puzzle, cards, answer));
  fill(find("#offers"), offersAfter(context, puzzle, cards, answer));
  if (answer.correct && !attempt) sound("fanfare");
  await offer(tc("next puzzle", "Next"));
  fill(find("#offers"));
}

/** @param {Refusal} refusal */
async function explainNoPuzzle({ status, message }) {
  const isClear = isOwn && status === 404;
  history.replaceState(null, "", location.pathname + location.search);
  showPass([]);
  await setPosition([]);
  label(t("Choose a theme"));
  const heading = isClear ? t("Nothing to put right!") : t("I can't set that one");
  say("task", [el("h2", {}, heading), el("p", {}, message)], isClear ? "pleased" : "thinking");
  // Back may restore this page from the cache, so the button must work again.
  for (;;) {
    await offer(t("Other puzzles"));
    location.assign(rooted("/puzzles"));
  }
}

const next = () => requestWithRetry("GET", `/api/puzzles/next${location.search}`);

initClues(context);
onPress("#themes", showThemes);
try {
  const [named] = location.hash.match(/[\w-]+/) ?? [];
  if (named) await playPuzzle(await requestWithRetry("GET", `/api/puzzles/${named}`).catch(next));
  for (;;) await playPuzzle(await next());
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  await explainNoPuzzle(error);
}
