import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as drain } from "node:timers/promises";
import { createQueue } from "../../src/hearts/web/static/js/table/queue.js";

function rig() {
  const log = [];
  let hurried = false;
  const queue = createQueue({
    setHurried: (value) => {
      hurried = value;
    },
    onIdle: () => log.push(hurried ? "idle in a hurry" : "idle"),
  });
  const note = (name) => () => log.push(hurried ? `${name}!` : name);
  return { queue, log, note };
}

test("tasks run in order, one at a time, and then the table is idle once", async () => {
  const { queue, log, note } = rig();
  const slow = Promise.withResolvers();
  queue.add([note("a"), () => slow.promise, note("b")]);
  queue.add([note("c")]);
  await drain();
  assert.deepEqual(log, ["a"]);
  slow.resolve();
  await drain();
  assert.deepEqual(log, ["a", "b", "c", "idle"]);
});

test("news with no tasks still ends in idling", async () => {
  const { queue, log } = rig();
  queue.add([]);
  await drain();
  assert.deepEqual(log, ["idle"]);
});

test("a long backlog is hurried, but its end is not", async () => {
  const { queue, log, note } = rig();
  queue.add(Array.from({ length: 20 }, () => note("a")));
  await drain();
  assert.deepEqual(log, [...Array(5).fill("a!"), ...Array(15).fill("a"), "idle"]);
});

test("clearing drops what hasn't begun, and lets the task under way finish first", async () => {
  const { queue, log, note } = rig();
  const slow = Promise.withResolvers();
  queue.add([() => slow.promise.then(note("a")), note("stale")]);
  queue.clear();
  queue.add([note("fresh")]);
  slow.resolve();
  await drain();
  assert.deepEqual(log, ["a", "fresh", "idle"]);
});

test("a hold keeps back the next turn, and tasks that come meanwhile go before it", async () => {
  const { queue, log, note } = rig();
  const hold = Promise.withResolvers();
  queue.holdIdle(hold.promise);
  queue.add([note("a")]);
  await drain();
  queue.add([note("b")]);
  assert.deepEqual(log, ["a"]);
  hold.resolve();
  await drain();
  assert.deepEqual(log, ["a", "b", "idle"]);
});
