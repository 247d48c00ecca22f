// A finished hand as a list of moments. Moment `at` is the table once that many cards have been played,
// and `PASS` is the table before the cards change hands.

/** @import {Choice, OpenHand} from "../lib/types.js" */
/** @import {TableEvent, Update} from "../table/source.js" */

export const PASS = -1;

/** @param {OpenHand} record */
export const firstMoment = (record) => (record.passing === "keep" ? 0 : PASS);

/** @param {Choice} choice */
export const momentOf = (choice) => choice.at ?? PASS;

/** @param {OpenHand} record */
export const playersOf = ({ names, characters }) =>
  names.map((name, seat) => ({ name, character: characters[seat] }));

/**
 * What a table shows at a moment, with every card face up and the choice made there marked.
 * @param {OpenHand} record
 * @param {number} at
 * @param {Choice} [choice]
 * @returns {Update}
 */
export function updateAt(record, at, choice) {
  const { seat: viewer, plays, passes } = record;
  return {
    players: playersOf(record),
    restart: { viewer, past: [...eventsUntil(record, at)] },
    events: [],
    waiting: plays[at] ? [plays[at][0]] : [],
    keepsTrick: true,
    marks: {
      "is-taken": at === PASS ? passes.flat() : (choice?.cards ?? []),
      "is-better": choice?.mistake ? choice.best : [],
    },
  };
}

/** The review has no signs or lantern, so nothing is worked out for them. @param {OpenHand} record @param {number} at @returns {Generator<TableEvent>} */
function* eventsUntil({ seat: viewer, passing, receivers, deal, passes, plays, tricks, scores }, at) {
  const n = 0;
  let points = [0, 0, 0, 0];
  yield {
    n,
    type: "deal",
    hand_number: 1,
    passing,
    receivers,
    totals: points,
    cards: deal[viewer],
    hands: deal,
  };
  if (at === PASS) return;
  if (passing !== "keep") {
    for (const [seat, cards] of passes.entries()) yield { n, type: "pass", seat, cards };
    const giver = receivers.indexOf(viewer);
    yield { n, type: "receive", giver, cards: passes[giver] };
  }
  for (const [index, [seat, card]] of plays.slice(0, at).entries()) {
    yield { n, type: "play", seat, card, hearts_broken: false };
    if (index % 4 < 3) continue;
    const { winner, worth } = tricks[(index - 3) / 4];
    points = index + 1 === plays.length ? scores : points.with(winner, points[winner] + worth);
    yield { n, type: "trick", winner, worth, points, lantern: null, hearts_broken: false };
  }
}
