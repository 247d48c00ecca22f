// One whole hand, as the server tells it. Each seat is dealt a suit and passes its three highest to the right.

export const RECEIVERS = [3, 0, 1, 2];
export const DEAL = [..."CDSH"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
export const PASSES = DEAL.map((cards) => cards.slice(10));
export const HELD = DEAL.map((cards, seat) => [...cards.slice(0, 10), ...PASSES[(seat + 1) % 4]]);

/** Seat 0 leads every trick, and wins it. */
export const PLAYS = HELD[0].flatMap((_, trick) => HELD.map((cards, seat) => [seat, cards[trick]]));
const worthOf = (card) => (card === "QS" ? 13 : Number(card[1] === "H"));
export const TRICKS = HELD[0].map((_, trick) => ({
  winner: 0,
  worth: HELD.reduce((sum, cards) => sum + worthOf(cards[trick]), 0),
}));
export const SCORES = [0, 26, 26, 26];

export function eventsFor(viewer, number = 1, first = 1) {
  let taken = 0;
  const events = [
    {
      type: "deal",
      hand_number: number,
      passing: "right",
      receivers: RECEIVERS,
      cards: DEAL[viewer],
      totals: [0, 0, 0, 0],
    },
    ...PASSES.map((cards, seat) => ({ type: "pass", seat, cards: seat === viewer ? cards : [] })),
    { type: "receive", giver: (viewer + 1) % 4, cards: PASSES[(viewer + 1) % 4] },
    ...TRICKS.flatMap(({ winner, worth }, trick) => {
      taken += worth;
      return [
        ...PLAYS.slice(4 * trick, 4 * trick + 4).map(([seat, card]) => ({
          type: "play",
          seat,
          card,
          hearts_broken: trick > 0,
        })),
        { type: "trick", winner, worth, points: [taken, 0, 0, 0], lantern: 0 },
      ];
    }),
    { type: "hand_end", hand_number: number, scores: SCORES, totals: SCORES, moon: 0 },
  ];
  return events.map((event, index) => ({ n: first + index, ...event }));
}
