import assert from "node:assert/strict";
import { test } from "node:test";
import { eventsUntil, framesOf, fullHandOf } from "../../src/hearts/web/static/js/coach/frames.js";
import * as model from "../../src/hearts/web/static/js/table/model.js";
import { DEAL, eventsFor, HELD, PASSES, PLAYS, RECEIVERS, SCORES, TRICKS } from "./hand.js";

const { apply, cardsHeldBy, currentTrick, emptyModel, justReceived, lastTrick } = model;
const SEATS = [0, 1, 2, 3];

const after = (count, viewer = 2) => eventsFor(viewer).slice(0, count).reduce(apply, emptyModel(viewer));
const counts = (shown) => SEATS.map((seat) => cardsHeldBy(shown, seat));

test("a bare table has no cards", () => {
  assert.deepEqual([counts(after(0)), lastTrick(after(0))], [[0, 0, 0, 0], []]);
});

test("passed cards leave at once, and arrive together", () => {
  assert.deepEqual(counts(after(3)), [10, 10, 13, 13]);
  assert.deepEqual([after(5).hands[2], after(5).passes[2]], [DEAL[2].slice(0, 10), PASSES[2]]);
  assert.deepEqual([after(6).hands[2], counts(after(6))], [HELD[2], [13, 13, 13, 13]]);
});

test("received cards are new until the viewer's own first play", () => {
  assert.deepEqual([justReceived(after(8)), justReceived(after(9))], [PASSES[3], []]);
});

test("a trick lies on the table until it is taken, and is then the last one", () => {
  const trick = PLAYS.slice(0, 4);
  assert.deepEqual(
    [currentTrick(after(10)), after(10).points, after(10).lantern],
    [trick, [0, 0, 0, 0], null],
  );
  assert.deepEqual([currentTrick(after(11)), after(11).points, after(11).lantern], [[], [1, 0, 0, 0], 0]);
  assert.deepEqual(lastTrick(after(13)), trick);
});

test("the viewer's count of cards is the cards in the hand, after every event", () => {
  for (const viewer of SEATS) {
    for (const count of eventsFor(viewer).keys()) {
      const shown = after(count, viewer);
      assert.equal(shown.hands[viewer].length, cardsHeldBy(shown, viewer));
    }
  }
});

test("a move that is confirmed after it was shown changes nothing more", () => {
  let shown = emptyModel(2);
  for (const event of eventsFor(2)) {
    shown = apply(shown, event);
    if (event.seat === 2) assert.deepEqual(apply(shown, event), shown);
  }
});

test("the confirmation of a play is what breaks hearts", () => {
  const play = { type: "play", seat: 0, card: "2C", hearts_broken: false };
  const confirmed = apply(apply(after(6, 0), play), { ...play, hearts_broken: true });
  assert.deepEqual([confirmed.heartsBroken, confirmed.plays], [true, [[0, "2C"]]]);
});

test("applying an event leaves the earlier model as it was", () => {
  let shown = emptyModel(1);
  for (const event of eventsFor(1)) {
    const [before, copy] = [shown, structuredClone(shown)];
    shown = apply(shown, event);
    assert.deepEqual(before, copy);
  }
});

test("a hand ends in its scores, and the next deal leaves nothing of it", () => {
  const ended = after(Infinity);
  assert.deepEqual([ended.totals, ended.isScored, counts(ended)], [SCORES, true, [0, 0, 0, 0]]);
  assert.deepEqual(apply(ended, eventsFor(2)[0]), after(1));
});

const HAND = {
  deal: DEAL,
  passes: PASSES,
  plays: PLAYS,
  tricks: TRICKS,
  scores: SCORES,
  receivers: RECEIVERS,
  seat: 2,
  passing: "right",
  players: [{}, {}, {}, {}],
};
const modelAt = (hand, frame) => [...eventsUntil(hand, frame)].reduce(apply, emptyModel(2));

test("a review's frames show every hand, and agree with the hand as it was played", () => {
  const [pass, ...frames] = framesOf(HAND);
  const end = frames.pop();
  assert.deepEqual([modelAt(HAND, pass).hands, modelAt(HAND, frames[0]).hands], [DEAL, HELD]);
  assert.equal(frames.length, 52 + 13);
  for (const frame of frames) {
    const played = after(6 + frame.at + Math.floor(frame.at / 4));
    const { plays, points, hands } = modelAt(HAND, frame);
    assert.deepEqual([plays, points, hands[2]], [played.plays, played.points, played.hands[2]]);
    assert.equal(hands.flat().length, 52 - frame.at);
  }
  assert.deepEqual(modelAt(HAND, end).points, SCORES);
});

test("a line that starts within a trick carries on from the table as it stood", () => {
  const frame = { kind: "turn", at: 10 };
  const { hands, plays, points, tricks } = modelAt(HAND, frame);
  const line = { hands, plays: PLAYS.slice(10, 20), tricks: TRICKS.slice(2, 5), scores: SCORES };
  const hand = fullHandOf({ seat: 2, players: HAND.players, plays, tricks }, line);
  const shown = modelAt(hand, frame);
  assert.deepEqual([shown.hands, shown.plays, shown.points], [hands, plays, points]);
  assert.deepEqual(modelAt(hand, framesOf(hand).at(-1)).points, SCORES);
});

test("an undo gives the very model from before the choice", () => {
  for (const viewer of [0, 1, 2, 3]) {
    const events = eventsFor(viewer).slice(0, -1);
    const models = [emptyModel(viewer)];
    for (const event of events) models.push(apply(models.at(-1), event));
    events.forEach(({ seat, type }, at) => {
      if (seat !== viewer) return;
      const { plays, points, lantern, heartsBroken, passers } = models[at];
      const standing = type === "pass" ? passers : [0, 1, 2, 3];
      const undo = {
        type: "undo",
        seat,
        passers: standing,
        plays: plays.length,
        points,
        lantern,
        hearts_broken: heartsBroken,
      };
      const inOrder = (model) => ({ ...model, hands: model.hands.map((cards) => cards.toSorted()) });
      for (const later of models.slice(at + 1))
        assert.deepEqual(inOrder(apply(later, undo)), inOrder(models[at]));
    });
  }
});
