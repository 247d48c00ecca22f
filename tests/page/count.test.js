import assert from "node:assert/strict";
import { test } from "node:test";
import { count } from "../../src/hearts/web/static/js/aids/count.js";
import { apply, emptyModel } from "../../src/hearts/web/static/js/table/model.js";
import { eventsFor, HELD, PASSES, PLAYS } from "./hand.js";

/** The count as this seat has it, once this many cards are played and their tricks are taken. */
function countAfter(viewer, played) {
  const events = eventsFor(viewer);
  const next = events.filter(({ type }) => type === "play")[played];
  const past = events.filter(({ n }) => n < (next?.n ?? Infinity));
  return count(past.reduce(apply, emptyModel(viewer)));
}

test("the cards out are always those that the other three really hold", () => {
  for (const viewer of [0, 1, 2, 3]) {
    for (let played = 0; played <= 52; played++) {
      const gone = PLAYS.slice(0, played).map(([, card]) => card);
      const held = HELD.filter((_, seat) => seat !== viewer).flat();
      const out = countAfter(viewer, played).suits.flatMap(({ cards }) => cards);
      assert.deepEqual(out.toSorted(), held.filter((card) => !gone.includes(card)).toSorted());
    }
  }
});

test("a suit is listed from the top", () => {
  assert.deepEqual(countAfter(0, 0).suits[0].cards, ["AC", "KC", "QC"]);
});

test("a seat has shown out only of a suit that it failed to follow, and the viewer is never listed", () => {
  const shownOut = (viewer, played) => countAfter(viewer, played).suits.map((suit) => suit.shownOut);
  assert.deepEqual(shownOut(0, 1), [[], [], [], []]);
  assert.deepEqual(shownOut(0, 2), [[1], [], [], []]);
  assert.deepEqual(shownOut(2, 8), [[1, 3], [], [], []]);
  assert.deepEqual(shownOut(0, 42), [[1, 2, 3], [1], [], []]);
});

test("passed cards are followed until they are played", () => {
  const { receiver, passed } = countAfter(0, 44);
  assert.equal(receiver, 3);
  assert.deepEqual(
    passed,
    PASSES[0].map((card, index) => ({ card, isPlayed: index === 0 })),
  );
});

test("the queen is placed only as far as each seat can know", () => {
  const queens = (played) => [0, 1, 2, 3].map((viewer) => countAfter(viewer, played).queen);
  const out = { place: "out", seat: null };
  assert.deepEqual(queens(41), [out, { place: "held", seat: 1 }, { place: "passed", seat: 1 }, out]);
  assert.deepEqual(queens(42), Array(4).fill({ place: "played", seat: 1 }));
  assert.deepEqual(queens(44), Array(4).fill({ place: "taken", seat: 0 }));
});

test("other seats' hands and passes change nothing, even if the model has them", () => {
  const model = eventsFor(0).slice(0, 12).reduce(apply, emptyModel(0));
  const open = { ...model, hands: HELD.with(0, model.hands[0]), passes: PASSES };
  assert.deepEqual(count(open), count(model));
});
