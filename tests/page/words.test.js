import assert from "node:assert/strict";
import { test } from "node:test";
import { inPoints, listed } from "../../src/hearts/web/static/js/lib/words.js";

test("one point is singular, of either sign", () => {
  assert.deepEqual([0, 1, -1, 1.5, 13].map(inPoints), [
    "0 points",
    "1 point",
    "−1 point",
    "1.5 points",
    "13 points",
  ]);
});

test("a list keeps its items as they are", () => {
  const items = [{}, "and, or", {}];
  assert.deepEqual(listed(items), [items[0], ", ", items[1], " and ", items[2]]);
});
