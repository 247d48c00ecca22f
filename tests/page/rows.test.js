import assert from "node:assert/strict";
import { test } from "node:test";
import { upperRow } from "../../src/hearts/web/static/js/table/rows.js";

const handOf = (...lengths) =>
  lengths.flatMap((length, suit) => [..."23456789TJQKA".slice(0, length)].map((rank) => rank + "CDSH"[suit]));
const suitsOf = (cards) => [...new Set(cards.map(([, suit]) => suit))].join("");

test("no hand has a suit split if whole suits fit, and no row has over seven", () => {
  for (let code = 0; code < 14 ** 4; code++) {
    const lengths = [0, 1, 2, 3].map((suit) => Math.floor(code / 14 ** suit) % 14);
    const size = lengths.reduce((sum, each) => sum + each);
    if (size > 13) continue;
    const cards = handOf(...lengths);
    const upper = upperRow(cards, [], true);
    const lower = cards.filter((card) => !upper.includes(card));
    const sums = lengths.reduce((found, each) => found.flatMap((sum) => [sum, sum + each]), [0]);
    const canFit = sums.some((sum) => sum <= 7 && size - sum <= 7);
    const isSplit = upper.some(([, suit]) => suitsOf(lower).includes(suit));
    assert.deepEqual([isSplit, upper.length <= 7, lower.length <= 7], [!canFit, true, true], `${lengths}`);
  }
});

test("suits keep their order if they can, and then their rows", () => {
  assert.equal(suitsOf(upperRow(handOf(3, 3, 4, 3), [], true)), "CD");
  const dealt = upperRow(handOf(4, 4, 3, 2), [], true);
  assert.equal(suitsOf(dealt), "CS");
  assert.equal(suitsOf(upperRow(handOf(3, 4, 3, 2), dealt, true)), "CS");
});

test("a hand in order of rank is halved", () => {
  const cards = handOf(4, 4, 3, 2).toSorted();
  assert.deepEqual(upperRow(cards, [], false), cards.slice(0, 6));
});
