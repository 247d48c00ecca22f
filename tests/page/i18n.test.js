import assert from "node:assert/strict";
import { test } from "node:test";

const JS = "../../src/hearts/web/static/js";
const english = await import(`${JS}/lib/i18n.js?english`);

// The module reads its language as it loads, so this is a second copy.
globalThis.document = { documentElement: { lang: "fr" } };
globalThis.catalogue = {
  plural: (count) => Number(count > 1),
  messages: {
    Play: "Jouer",
    "playback|Play": "Lecture",
    Untranslated: "",
    "{name} scored {points}.": "{points} pour {name}.",
    "{count} point": ["{count} point", "{count} points"],
    "{count} rule": ["", ""],
    "[{name} won] with {cards}.": "Avec {cards}, [{name} a gagné].",
    "suit in a card's name|spades": "pique",
    "queen of {suit}": "dame de {suit}",
    "object|the queen of {suit}": "la dame de {suit}",
    "object|the ace of {suit}": "l’as de {suit}",
  },
};
const { formatNumber, listed, rich, t, tc, tn } = await import(`${JS}/lib/i18n.js`);
const { cardName, theCard } = await import(`${JS}/lib/card-names.js`);

const AWKWARD = "[{points}] {name} $&";
const pieces = (leaves) => leaves.filter((leaf) => leaf !== "");

test("a translation orders its own blanks, and writes numbers its own way", () => {
  assert.equal(t("{name} scored {points}.", { name: "Pip", points: -1.5 }), "−1,5 pour Pip.");
  assert.deepEqual([formatNumber(-0), formatNumber(1500)], ["0", "1500"]);
});

test("a context tells two uses of a word apart", () => {
  assert.deepEqual([t("Play"), tc("playback", "Play")], ["Jouer", "Lecture"]);
});

test("a message with no translation stays English", () => {
  assert.deepEqual(
    [t("Untranslated"), t("Trick {number}", { number: 3 }), tc("button", "Play")],
    ["Untranslated", "Trick 3", "Play"],
  );
  assert.equal(tn("{count} rule", "{count} rules", 0), "0 rules");
});

test("each language has its own plurals, whatever the sign", () => {
  const points = (say) => [0, 1, -1, -2, 13].map((count) => say("{count} point", "{count} points", count));
  assert.deepEqual(points(english.tn), ["0 points", "1 point", "−1 point", "−2 points", "13 points"]);
  assert.deepEqual(points(tn), ["0 point", "1 point", "−1 point", "−2 points", "13 points"]);
});

test("elements and marks go where the translation puts them", () => {
  const [name, queen, ace] = [{ name: "Pip" }, { card: "QS" }, { card: "AH" }];
  const bold = (words) => ({ bold: pieces(words) });
  const sentence = rich(t("[{name} won] with {cards}."), { name, cards: listed([queen, ace]) }, bold);
  assert.deepEqual(pieces(sentence), ["Avec ", queen, " et ", ace, ", ", { bold: [name, " a gagné"] }, "."]);
});

test("a name with braces or brackets stays text", () => {
  assert.equal(t("{name} scored {points}.", { name: AWKWARD, points: 3 }), `3 pour ${AWKWARD}.`);
  const mark = (words) => `<${words.join("")}>`;
  const sentence = rich(t("[{name} won] with {cards}."), { name: AWKWARD, cards: "Q♠", points: 3 }, mark);
  assert.equal(sentence.join(""), `Avec Q♠, <${AWKWARD} a gagné>.`);
});

test("each rank has its own article", () => {
  assert.deepEqual(
    [cardName("QS"), theCard("QS"), theCard("AS"), cardName("TH")],
    ["dame de pique", "la dame de pique", "l’as de pique", "10 of hearts"],
  );
});

test("a list keeps its items as they are", () => {
  const items = [{}, "and, or", {}];
  assert.deepEqual(english.listed(items), [items[0], ", ", items[1], " and ", items[2]]);
  assert.equal(english.series(["To 75", "No passing", "Safe moon"]), "To 75, No passing, Safe moon");
});
