import assert from "node:assert/strict";
import { test } from "node:test";
import { freshUpdate, nextUpdate } from "../../src/hearts/web/static/js/table/updates.js";
import { eventsFor } from "./hand.js";

const FIRST = eventsFor(0);
const SECOND = eventsFor(0, 2, FIRST.length + 1);
const PERSON = { kind: "person" };
const SHARED = { shared_device: true };

const state = (fields) => ({
  seat: 0,
  phase: "pass",
  players: [PERSON, PERSON, PERSON, PERSON],
  waiting_for: [0],
  seen: { hands: 0, result: false },
  traits: {},
  events: [],
  ...fields,
});
const split = (fields) => {
  const { restart, events } = freshUpdate(state(fields));
  return [restart.past, events];
};

test("a hand just dealt is animated, and one under way is drawn at once", () => {
  assert.deepEqual(split({ events: FIRST.slice(0, 1) }), [[], FIRST.slice(0, 1)]);
  assert.deepEqual(split({ events: FIRST.slice(0, 9) }), [FIRST.slice(0, 9), []]);
});

test("a summary that wasn't dismissed comes before the next deal, and only then", () => {
  const events = [...FIRST.slice(-6), SECOND[0]];
  assert.deepEqual(split({ events }), [[FIRST.at(-1)], [SECOND[0]]]);
  assert.deepEqual(split({ events, seen: { hands: 1 } }), [[], [SECOND[0]]]);
});

test("a finished game stands at the end of its last hand", () => {
  assert.deepEqual(split({ phase: "over", events: [...FIRST.slice(-6), ...SECOND] }), [SECOND, []]);
});

test("under the cover there is no hand, but an owed summary still shows", () => {
  const covered = { phase: "cover", traits: SHARED, events: [...FIRST.slice(-6), SECOND[0]] };
  assert.deepEqual(split(covered), [[FIRST.at(-1)], []]);
  assert.deepEqual(split({ ...covered, seen: { hands: 1 } }), [[], []]);
});

test("only the seat that lifted this page's cover sees cards or is asked", () => {
  const revealed = state({ traits: SHARED, events: FIRST.slice(0, 6) });
  assert.deepEqual(
    [nextUpdate(revealed, 0).events, nextUpdate(revealed, 0).question],
    [revealed.events, revealed],
  );
  const update = nextUpdate(revealed, 1);
  assert.doesNotMatch(JSON.stringify(update), /"[2-9TJQKA][CDSH]"/);
  assert.deepEqual([update.events.length, update.question], [6, undefined]);
});

test("a covered table hears only of the end of a hand", () => {
  const { events, question } = nextUpdate(state({ traits: SHARED, events: FIRST }), null);
  assert.deepEqual([events, question], [[FIRST.at(-1)], undefined]);
});
