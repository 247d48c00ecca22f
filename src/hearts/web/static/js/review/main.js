// The review page: step through a finished hand. The text is always about the frame on the table.

import { addressOf, boardOf } from "../analysis/address.js";
import { createAsker, createExplanation } from "../coach/explanation.js";
import { createFaceUpTable, stepButton } from "../coach/face-up-table.js";
import { framesOf, isMadeAt } from "../coach/frames.js";
import { formatReason } from "../coach/reasons.js";
import { enterGame, isFailure, navigate, pollUntilReady, request, retry } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { makeChallenge } from "../lib/challenges.js";
import { button, el, fill, find, srOnly } from "../lib/dom.js";
import { rooted } from "../lib/host.js";
import { t, tc } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { avatar } from "../lib/players.js";
import { topDialog } from "../lib/screens.js";
import { share } from "../lib/share.js";
import "../pages/site.js";
import { renderChart } from "./chart.js";
import {
  renderFailure,
  renderMistakes,
  renderOutcome,
  renderProgress,
  renderSeatAndRules,
} from "./overview.js";
import { askSeatAndRules } from "./seat-and-rules.js";

/** @import {Choice, OpenHand, Review} from "../lib/types.js" */

const { path, query } = find("#review").dataset;
/** @param {string} route */
const address = (route) => `${path}${route}${query}`;

renderProgress(0, 1);
/** @type {OpenHand} */
const record = await retry(() => request("GET", address("")));
const players = record.names.map((name, seat) => ({
  name,
  character: record.characters[seat],
  side: record.sides[seat],
}));
/** A hand file may leave out others' cards as dealt. What they held after the pass shows in the tricks. */
const heldBy = (/** @type {number} */ seat) =>
  record.plays.flatMap(([by, card]) =>
    by === seat && !record.passes[record.receivers.indexOf(seat)].includes(card) ? [card] : [],
  );
const hand = {
  ...record,
  players,
  isYou: record.yours,
  deal: record.deal.map((cards, seat) => (cards[0] ? cards : heldBy(seat))),
};
const isWhole = record.deal.every((cards) => cards.length > 0);
const frames = framesOf(hand);
const table = createFaceUpTable();
const key = find(".south .who", HTMLElement, table.element).appendChild(el("span", { class: "legend" }));
/** @type {Choice[]} */
let choices = [];
/** @type {ReturnType<typeof renderMistakes> | undefined} */
let pressTab;
/** A reload, or Back from a replay, returns to the same choice. */
let index = history.state?.index ?? 0;
let hasStepped = history.state !== null;

/** @param {{at: number | null}} choice */
const indexOf = (choice) => frames.findIndex((frame) => isMadeAt(frame, choice));
const choiceNow = () => choices.find((made) => indexOf(made) === index);

/** @param {number | null} kept How many plays to keep, or null to start from the deal. */
const replay = (kept) => enterGame(address("/replay"), { at: kept });

/** @param {string[]} [asked] */
function drawTable(asked = []) {
  const [frame, choice] = [frames[index], choiceNow()];
  const taken = frame.kind === "pass" ? record.passes.flat() : (choice?.cards ?? []);
  const marks = { "is-asked": asked, "is-taken": taken, "is-better": choice?.mistake ? choice.best : [] };
  const legend = [
    choice &&
      el(
        "span",
        { class: "is-taken" },
        frame.kind === "pass" ? tc("option", "passed") : tc("option", "played"),
      ),
    choice?.mistake && el("span", { class: "is-better" }, tc("option", "best")),
  ];
  fill(key, legend);
  table.draw(frame.kind === "pass" ? { ...hand, deal: record.deal } : hand, frame, { marks });
  if (frame.kind === "pass" && !isWhole) {
    fill(find("small", HTMLElement, table.caption), t("Blank hands aren't in the file"));
  }
}

/** @param {Choice} choice */
function explanationOf(choice) {
  const { at } = choice;
  const url = new URL(rooted(address("/why")), location.href);
  if (at !== null) url.searchParams.set("at", String(at));
  const explanation = createExplanation({
    choice,
    headline: formatReason(choice.headline),
    role: at === null ? tc("option", "passed") : tc("option", "played"),
    position: {
      ...hand,
      plays: record.plays.slice(0, at ?? 0),
      tricks: record.tricks.slice(0, (at ?? 0) / 4),
    },
    ask: createAsker(url.href),
    onPick: drawTable,
  });
  return [explanation.element, exploreLink()];
}

/** To the analysis board, at this card. */
function exploreLink() {
  const { seat, passing, deal, passes, plays, names, totals, target } = record;
  const passers = new Set([seat, record.receivers.indexOf(seat), ...passes.keys()]);
  const given = [...passers].flatMap((each) =>
    passes[each]?.[0] ? [{ seat: each, cards: passes[each] }] : [],
  );
  const position = {
    ...{ seat, passing, deal, totals, target },
    rules: Object.keys(record.rules).filter((name) => record.rules[name]),
    names: record.yours ? names.with(seat, "") : names,
    held: deal.map((cards, each) => (cards[0] ? [] : heldBy(each))),
    moves: [...given, ...plays.map(([by, card]) => ({ seat: by, cards: [card] }))],
  };
  const { kind, at } = frames[index];
  const href = addressOf(boardOf(position, kind === "pass" ? 0 : given.length + at));
  const link = el("a", { class: "button small", href }, icon("review"), t("Explore"));
  link.addEventListener("click", (event) => {
    // The second half of a double tap on "Next choice" may land here.
    if (event.detail > 1) event.preventDefault();
    else history.replaceState({ index }, "");
  });
  return record.shareable && link;
}

function betweenChoices() {
  const { kind, at } = frames[index];
  const isForced = kind === "turn" && record.plays[at][0] === record.seat;
  const next = choices.find((made) => indexOf(made) > index);
  const remark = isForced
    ? t("Only one card could be played.")
    : next
      ? t("There was nothing to decide here.")
      : t("That was the last choice.");
  return el(
    "div",
    { class: "interlude" },
    avatar([{ name: "Olwen", character: "olwen" }], 0, pressTab ? "idle" : "thinking"),
    el("p", {}, pressTab ? remark : t("You can step through the cards meanwhile.")),
    el(
      "div",
      { class: "row" },
      next && button([t("Next choice"), icon("chevron-right")], () => goTo(indexOf(next)), "button small"),
      exploreLink(),
    ),
  );
}

/** @param {number} wanted */
function show(wanted) {
  index = Math.max(0, Math.min(frames.length - 1, wanted));
  const choice = choiceNow();
  const hadFocus = find("#lesson").contains(document.activeElement);
  drawTable();
  pressTab?.(choice);
  find("#play-on").hidden = frames[index].kind === "pass" || frames[index].at === record.plays.length;
  fill(find("#lesson"), choice ? explanationOf(choice) : betweenChoices());
  if (choice) table.caption.append(srOnly(` ${choice.headline}`));
  if (hadFocus) find("#lesson").focus({ preventScroll: true });
}

/** @param {number} wanted */
function goTo(wanted) {
  hasStepped = true;
  show(wanted);
  // Safari rate-limits `replaceState`, so only frames with a choice are recorded.
  if (choiceNow()) history.replaceState({ index }, "");
}

/** @param {"GET" | "POST"} method A POST recomputes an outdated review. */
async function loadReview(method) {
  renderProgress(0, 1);
  try {
    /** @type {Review} */
    const review = await pollUntilReady(address("/review"), renderProgress, method);
    ({ choices } = review);
    pressTab = renderMistakes(
      review,
      (choice) => goTo(indexOf(choice)),
      () => loadReview("POST"),
    );
    fill(find("#summary"), review.summary);
    renderChart(hand, choices, goToTrick);
    find("#practise").hidden = !record.yours || record.imported || review.lessons.length === 0;
    const linked = choices.find(({ trick }) => location.hash === `#trick-${trick ?? 0}`);
    const opening = linked ?? choices[review.lessons[0] ?? 0];
    show(opening && !hasStepped ? indexOf(opening) : index);
  } catch (error) {
    if (!isFailure(error)) throw error;
    renderFailure(error.message, () => loadReview(method));
  }
}

/** Go to a trick from the chart, which may be a long way below the table. @param {number | null} trick */
function goToTrick(trick) {
  const choice = choices.find((made) => made.trick === trick);
  const taken = frames.findIndex(({ kind, at }) => kind === "taken" && at / 4 === trick);
  goTo(choice ? indexOf(choice) : taken);
  scrollTo({ top: 0 });
}

/** @type {Record<string, (() => number) | undefined>} */
const KEYS = {
  Home: () => 0,
  ArrowLeft: () => index - 1,
  ArrowRight: () => index + 1,
  End: () => frames.length,
};

addEventListener("keydown", (event) => {
  const wanted = KEYS[event.key];
  if (!wanted || event.altKey || event.metaKey || topDialog()) return;
  event.preventDefault();
  goTo(wanted());
});

table.caption.ariaLive = "polite";
const steps = [
  stepButton("first", t("Previous choice"), () =>
    goTo(choices.map(indexOf).findLast((each) => each < index) ?? 0),
  ),
  stepButton("chevron-left", t("Back one card"), () => goTo(index - 1)),
  table.caption,
  stepButton("chevron-right", t("Forward one card"), () => goTo(index + 1)),
  stepButton("last", t("Next choice"), () =>
    goTo(choices.map(indexOf).find((each) => each > index) ?? frames.length),
  ),
];
fill(find("#stepper"), table.element, el("div", { class: "steps" }, steps));

find("#uses").hidden = !record.shareable;
find("#made-up").hidden = isWhole;
find("#embargo").hidden = record.shareable;
onPress("#replay", () => replay(null));
onPress("#play-on", () => replay(frames[index].at));
onPress("#challenge", ({ dataset }) => makeChallenge({ game: dataset.game, hand: Number(dataset.hand) }));
onPress("#share", async () => {
  const isOwn = path?.startsWith("/api/games/");
  const { url } = isOwn ? await request("POST", address("/share")) : { url: location.href };
  await share(t("A link to this hand"), new URL(url, location.href).href);
});
onPress("#amend", async () => {
  const names = record.names.map((name, seat) => (record.deal[seat][0] ? name : null));
  const rules = Object.keys(record.rules).filter((name) => record.rules[name]);
  askSeatAndRules({ doubts: [], names, seat: record.seat, rules }, async (params) => {
    const { token } = await request("POST", `${path}/amend?${params}`);
    await navigate(`/hands/${token}`);
  });
});

renderSeatAndRules(record);
renderOutcome(record);
renderChart(hand, [], goToTrick);
show(index);
await loadReview("GET");
