// All four hands face up, at one moment.

import { cardName, cardToken, namedFace, receiverOf, sorted } from "../lib/cards.js";
import { el, fill, find, isolated, unseen } from "../lib/dom.js";
import { avatar, SEATS } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { inPoints } from "../lib/words.js";
import { cardsOf, PASS, playersOf, pointsOf, receivedBy, trickAt } from "./moments.js";

/** @import {Choice, HandRecord} from "../lib/types.js" */

/** @param {HandRecord} record @param {number} at @param {Choice | undefined} choice */
export function renderHands(record, at, choice) {
  const order = SEATS.map((offset) => (record.seat + 1 + offset) % 4);
  fill(
    find("#hands"),
    order.map((seat) => seatRow(record, seat, at, seat === record.seat ? choice : undefined)),
  );
  fill(find("#moment"), describe(record, at));
}

/** @param {HandRecord} record @param {number} seat @param {number} at @param {Choice | undefined} choice */
function seatRow(record, seat, at, choice) {
  const { plays, names, passes, tricks, scores } = record;
  const done = plays.slice(0, Math.max(0, at));
  const gone = done.map(([, card]) => card);
  const received = at === PASS ? [] : receivedBy(record, seat);
  const held = cardsOf(record, seat, at).filter((card) => !gone.includes(card));
  const faces = sorted(held, settings.sort).map((card) => {
    const face = namedFace(card);
    face.classList.toggle("is-taken", at === PASS ? passes[seat].includes(card) : card === choice?.cards[0]);
    face.classList.toggle("is-better", Boolean(choice?.mistake && choice.best.includes(card)));
    face.classList.toggle("is-received", received.includes(card));
    return face;
  });

  const onTable = done.slice(4 * trickAt(at)).find(([player]) => player === seat)?.[1];
  const played = onTable && namedFace(onTable);
  const isFull = at > 0 && at % 4 === 0;
  if (played) played.classList.toggle("is-winning", isFull && tricks[trickAt(at)].winner === seat);
  const points = at === plays.length ? scores[seat] : pointsOf(record, seat, at);
  const passed = passes[seat].length > 0 && [
    el("span", { class: "clipped" }, "to ", isolated(names[receiverOf(seat, record.passing)])),
    passes[seat].map(cardToken),
  ];
  return el(
    "div",
    { class: `open-hand ${plays[at]?.[0] === seat ? "is-to-act" : ""}` },
    el(
      "p",
      { class: "who" },
      avatar(playersOf(record), seat),
      el("b", { class: "clipped" }, isolated(names[seat])),
      el("small", {}, inPoints(points)),
      passed && el("small", { class: "passed" }, unseen("passed "), ...passed),
    ),
    el("div", { class: "held" }, faces),
    el("div", { class: "played" }, played && [unseen("played "), played]),
  );
}

/** @param {HandRecord} record @param {number} at */
function describe({ plays, names, passing }, at) {
  /** @param {string} title @param {import("../lib/dom.js").Content} detail */
  const lines = (title, detail) => [el("b", {}, `${title} `), el("small", { class: "clipped" }, detail)];
  if (at === PASS) return lines("The pass", `Three cards go ${passing}`);
  if (at === plays.length) return lines("The end", "All cards are played");
  const last = at > 0 && unseen(`. The last card was the ${cardName(plays[at - 1][1])}.`);
  return lines(`Trick ${Math.floor(at / 4) + 1}`, [
    isolated(names[plays[at][0]]),
    at % 4 ? " to play" : " to lead",
    last,
  ]);
}
