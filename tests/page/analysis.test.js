import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, positionOf, readAddress } from "../../src/hearts/web/static/js/analysis/address.js";
import { departure, onLine, withMoves, withoutLine } from "../../src/hearts/web/static/js/analysis/lines.js";

const DEAL = "deal=2C7CTCKC2D3DKDAD5SQS3H5HTH...";
const PASSES = "0TC3DAD.38CJCAC";
const board = (query) => readAddress(`?pass=left&${DEAL}&${query}`);
const lines = (found) => new URL(addressOf(found), "http://hollow.test").searchParams.getAll("line");
const play = (seat, ...cards) => [{ seat, cards }];

test("an address holds all of a board", () => {
  const terms = "seat=0&rules=partners.safe_moon&totals=-3.70.-3.70&target=75&name2=Zo%C3%AB+%26+%3Cb%3E._";
  const found = board(`${terms}&line=${PASSES}.02C_.4CQC..&line=${PASSES}&on=1&at=0&picked=2C7C&adding=1`);
  assert.deepEqual(
    [found.names[2], found.totals, found.lines[0].held[1], found.at, found.picked],
    ["Zoë & <b>._", [-3, 70, -3, 70], ["4C", "QC"], 0, ["2C", "7C"]],
  );
  assert.deepEqual(readAddress(addressOf(found).slice("/board".length)), found);
  assert.equal(addressOf(readAddress("")), "/board");
});

test("a damaged address still gives a board", () => {
  const found = readAddress("?seat=9&pass=up&on=-4&at=x&deal=zz&line=%3Cb%3E");
  assert.deepEqual([found.seat, found.passing, found.on, found.at, positionOf(found)], [3, null, 0, 0, null]);
});

test("another card starts a line, and a card that a line has goes to it", () => {
  const first = `${PASSES}.02C.1TC.2QC`;
  const branched = withMoves(board(`line=${first}&at=3`), play(1, "4C"));
  assert.deepEqual([lines(branched), branched.on, branched.at], [[first, `${PASSES}.02C.14C`], 1, 4]);
  assert.deepEqual(departure(branched.lines, 1), { cards: ["4C"], trick: 1 });
  assert.deepEqual(lines(withMoves(branched, play(2, "3C"))), [first, `${PASSES}.02C.14C.23C`]);
  const back = withMoves({ ...branched, at: 3 }, play(1, "TC"));
  assert.deepEqual([lines(back).length, back.on, back.at], [2, 0, 4]);
  assert.equal(onLine({ ...back, at: 5 }, 1).at, 4);
  assert.deepEqual(lines(withoutLine(branched)), [first]);
});

test("another pass keeps the others' passes, but not the cards that they then held", () => {
  const branched = withMoves(board(`line=${PASSES}.02C_.TC..&at=0`), play(0, "QS", "KC", "2C"));
  assert.deepEqual([lines(branched)[1], branched.at], ["0QSKC2C.38CJCAC", 2]);
  assert.equal(departure(branched.lines, 1).trick, null);
});
