// A column for each trick: above the line who took its points, and below it what the seat's choice cost.

import { cardToken } from "../lib/cards.js";
import { button, el, fill, find, isolated, setVariables } from "../lib/dom.js";
import { formatNumber, rich, t, tc, tn } from "../lib/i18n.js";
import { avatar, colourOf, SEATS } from "../lib/players.js";
import { trickName } from "./overview.js";

/** @import {Choice} from "../lib/types.js" */

/** @param {import("../coach/frames.js").FullHand} record @param {Choice[]} choices @param {(trick: number | null) => void} goTo */
export function renderChart(record, choices, goTo) {
  const { players, passes } = record;
  const isYou = (/** @type {number} */ seat) => record.isYou && seat === record.seat;
  const highestCost = Math.max(0, ...choices.map(({ cost }) => cost));
  const tallest = Math.max(...record.tricks.map(({ worth }) => Math.abs(worth)), highestCost);

  /** @param {number} value @param {string} className @param {HTMLElement} [top] */
  const bar = (value, className, top) =>
    setVariables(el("span", { class: className }, top, el("b", {}, value ? formatNumber(value) : "!")), {
      share: Math.abs(value) / tallest,
    });

  /** @param {number | null} trick Counted from 1, or null for the pass. */
  function column(trick) {
    const { winner, worth } = trick === null ? { winner: 0, worth: 0 } : record.tricks[trick - 1];
    const choice = choices.find((made) => made.trick === trick);
    const taken =
      worth !== 0 && bar(worth, `bar colour-${colourOf(players, winner)}`, avatar(players, winner));
    const parts = [
      el("span", { class: "above" }, taken),
      el("span", { class: "axis" }, trick ?? tc("initial of the pass", "P")),
      el("span", { class: "below" }, choice?.mistake && bar(choice.cost, "bar")),
    ];
    const element = button(parts, () => goTo(trick), "");
    const facts = [
      trickName(trick),
      worth !== 0 &&
        (isYou(winner)
          ? tn("You took {count} point", "You took {count} points", worth)
          : tn("{name} took {count} point", "{name} took {count} points", worth, {
              name: players[winner].name,
            })),
      choice?.mistake && choice.headline,
    ];
    element.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    return element;
  }

  const tricks = [
    ...(record.passing === "keep" ? [] : [null]),
    ...record.tricks.map((_, index) => index + 1),
  ];
  const key = SEATS.map((seat) =>
    el(
      "li",
      { class: "who" },
      avatar(players, seat),
      isolated(isYou(seat) ? t("You") : players[seat].name),
      el("b", {}, formatNumber(record.scores[seat])),
      passes[seat].length > 0 &&
        el("small", { class: "passed" }, rich(t("passed {cards}"), { cards: passes[seat].map(cardToken) })),
    ),
  );
  const columns = el("div", { class: "columns" }, tricks.map(column));
  fill(
    find("#chart"),
    setVariables(columns, { deepest: highestCost / tallest }),
    el("ul", { class: "key" }, key),
    el(
      "p",
      { class: "aside" },
      t("Above each trick's number: who took its points. Below, in red: what a mistake cost."),
    ),
  );
}
