import assert from "node:assert/strict";
import { test } from "node:test";
import { rich } from "../../src/hearts/web/static/js/lib/i18n.js";
import { effectsOf, explainEffects, halving } from "../../src/hearts/web/static/js/table/rule-effects.js";

const JACK = { jack_of_diamonds: true };
const SUBTRACTS = { moon_subtracts: true };

test("a row of the sheet tells of its moon", () => {
  for (const [scores, rules, moon, sun, safe] of [
    [[13, 13, 0, 0], {}, null, false, false],
    [[25, -9, 0, 0], JACK, null, false, false],
    [[26, 0, 26, 26], {}, 1, false, false],
    [[16, 26, 0, 26], JACK, 2, false, false],
    [[52, 52, 52, -10], JACK, 3, true, false],
    [[-26, 0, 0, 0], SUBTRACTS, 0, false, false],
    [[-10, -26, 0, 0], JACK, 1, false, true],
    [[0, 0, -52, 0], {}, 2, true, true],
    [[0, 0, -62, 0], { ...JACK, ...SUBTRACTS }, 2, true, false],
  ]) {
    assert.deepEqual(effectsOf(scores, [0, 1, 2, 3], [], rules), { moon, sun, safe, halved: [] });
  }
  const ofTeams = (scores) => effectsOf(scores, [0, 1], [], {});
  assert.deepEqual([ofTeams([20, 6, 20, 6]).moon, ofTeams([52, 0, 52, 0]).sun], [null, true]);
});

test("a halving rounds the total down", () => {
  assert.deepEqual([75 + halving({ target: 75 }), 100 + halving({ target: 100 })], [37, 50]);
});

test("each effect has a sentence, and a plain moon has none", () => {
  const about = (seat, yours, theirs, parts) => rich(seat ? theirs : yours, { ...parts, name: "ABCD"[seat] });
  const words = (effects) =>
    explainEffects({ aboutSide: about, oneASide: (seats) => seats }, { target: 75 }, effects).map((note) =>
      note.join(""),
    );
  assert.deepEqual(words({ moon: 0, sun: false, safe: false, halved: [] }), []);
  assert.deepEqual(words({ moon: 1, sun: true, safe: true, halved: [3, 0] }), [
    "B took all 13 tricks, which doubles the moon to 52.",
    "B scored −52 by the safe moon rule, as adding 52 to the others would have lost the match.",
    "D landed on exactly 75, which is halved to 37.",
    "You landed on exactly 75, which is halved to 37.",
  ]);
});
