import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as drain } from "node:timers/promises";
import { Refusal, Unreachable } from "../../src/hearts/web/static/js/lib/api.js";
import { createSession } from "../../src/hearts/web/static/js/table/session.js";

const state = (version, ...numbers) => ({
  version,
  last_event: numbers.at(-1),
  events: numbers.map((n) => ({ n })),
});

/** A session that has loaded version 1, on a connection whose answers the test gives. */
async function rig() {
  const [sent, heard, troubles] = [[], [], []];
  const send = (method, route, options) => {
    sent.push({ what: `${method} ${route} ${options.after}`, ...Promise.withResolvers() });
    return sent.at(-1).promise;
  };
  const session = createSession({ send }, (trouble) => troubles.push(trouble));
  session.onState(({ events }, whole) => heard.push([events.map(({ n }) => n), whole]));
  session.load();
  await drain();
  sent.pop().resolve(state(1, 1, 2));
  await drain();
  return { session, sent, heard, troubles };
}

test("requests go one at a time, each asking for what follows the last", async () => {
  const { session, sent, heard } = await rig();
  session.act("/moves", {});
  session.refresh();
  await drain();
  assert.equal(sent.length, 1);
  sent[0].resolve(state(2, 2, 3, 4));
  await drain();
  assert.deepEqual(
    sent.map(({ what }) => what),
    ["POST /moves 2", "GET  4"],
  );
  assert.deepEqual(heard, [
    [[1, 2], true],
    [[3, 4], false],
  ]);
});

test("many notices make one request, and a known version none", async () => {
  const { session, sent } = await rig();
  await session.refresh(1);
  assert.equal(sent.length, 0);
  for (const version of [1, 3, 2]) session.refresh(version);
  await drain();
  sent[0].resolve(state(3, 3));
  await drain();
  assert.equal(sent.length, 1);
});

test("a move is sent again until it is answered", async ({ mock }) => {
  const { session, sent, troubles } = await rig();
  mock.timers.enable({ apis: ["setTimeout"] });
  const moved = session.act("/moves", {});
  const failures = [new Unreachable(), new Refusal("The database is away.", 503)];
  for (const failure of failures) {
    await drain();
    sent.at(-1).reject(failure);
    await drain();
    mock.timers.tick(3000);
  }
  await drain();
  sent.at(-1).resolve(state(2, 3));
  await moved;
  assert.deepEqual([sent.length, troubles.slice(1), session.state.version], [3, [...failures, null], 2]);
});

test("a refusal reaches its caller, and doesn't hold up the queue", async () => {
  const { session, sent } = await rig();
  const refused = assert.rejects(session.act("/moves", {}), Refusal);
  session.load();
  await drain();
  sent[0].reject(new Refusal("That move has already been made.", 409));
  await refused;
  await drain();
  assert.equal(sent[1].what, "GET  undefined");
});

test("a pushed state is used at once, and an answer that it overtook is dropped", async () => {
  const { session, sent, heard } = await rig();
  session.act("/moves", {});
  await drain();
  await session.receive(state(3, 3, 4));
  sent[0].resolve(state(2, 3));
  await drain();
  assert.deepEqual([heard.slice(1), session.state.version, sent.length], [[[[3, 4], false]], 3, 1]);
});

test("events missing before a pushed state or a move's answer are fetched", async () => {
  for (const isPushed of [true, false]) {
    const { session, sent, heard } = await rig();
    if (isPushed) session.receive(state(3, 4));
    else session.act("/moves", {});
    await drain();
    if (!isPushed) sent.pop().resolve(state(3, 4));
    await drain();
    assert.deepEqual([heard.length, sent[0].what], [1, "GET  2"]);
    sent[0].resolve(state(3, 3, 4));
    await drain();
    assert.deepEqual(heard[1], [[3, 4], false]);
  }
});

test("a load that a pushed state overtook catches up again", async () => {
  const { session, sent } = await rig();
  session.load();
  await drain();
  await session.receive(state(2, 3));
  sent[0].resolve(state(1, 1, 2));
  await drain();
  assert.equal(sent[1].what, "GET  2");
});
