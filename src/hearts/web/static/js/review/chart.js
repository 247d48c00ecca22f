// A column for each trick: above the line who took its points, and below it what the seat's choice cost.

import { button, el, fill, find, isolated, setVariables } from "../lib/dom.js";
import { avatar, colourOf, SEATS } from "../lib/players.js";
import { figure, inPoints, tenths } from "../lib/words.js";
import { momentOf, PASS, playersOf } from "./moments.js";

/** @import {Choice, OpenHand} from "../lib/types.js" */

/** @param {OpenHand} record @param {Choice[]} choices @param {(at: number) => void} goTo */
export function renderChart(record, choices, goTo) {
  const players = playersOf(record);
  const mistakes = choices.filter((choice) => choice.mistake);
  const tallest = Math.max(
    ...record.tricks.map(({ worth }) => Math.abs(worth)),
    ...mistakes.map(({ loss }) => loss),
  );

  /** @param {number} value @param {string} className @param {HTMLElement} [top] */
  const bar = (value, className, top) =>
    setVariables(el("span", { class: className }, top, el("b", {}, figure(tenths(value)))), {
      share: Math.abs(value) / tallest,
    });

  /** @param {number | null} trick Counted from 1, or null for the pass. */
  function column(trick) {
    const { winner, worth } = trick === null ? { winner: 0, worth: 0 } : record.tricks[trick - 1];
    const choice = choices.find((made) => made.trick === trick);
    const loss = choice?.mistake ? choice.loss : 0;
    const taken =
      worth !== 0 && bar(worth, `bar colour-${colourOf(players, winner)}`, avatar(players, winner));
    const parts = [
      el("span", { class: "above" }, taken),
      el("span", { class: "axis" }, trick ?? "P"),
      el("span", { class: "below" }, loss > 0 && bar(loss, "bar")),
    ];
    const moment = choice ? momentOf(choice) : trick === null ? PASS : 4 * trick;
    const element = button(parts, () => goTo(moment), "");
    const facts = [
      trick === null ? "The pass" : `Trick ${trick}`,
      worth !== 0 && `${record.names[winner]} took ${inPoints(worth)}`,
      loss > 0 && `a mistake cost about ${tenths(loss)}`,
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
      isolated(record.names[seat]),
      el("b", {}, figure(record.scores[seat])),
    ),
  );
  const columns = el("div", { class: "columns" }, tricks.map(column));
  fill(
    find("#chart"),
    setVariables(columns, { deepest: Math.max(0, ...mistakes.map(({ loss }) => loss)) / tallest }),
    el("ul", { class: "key" }, key),
    el(
      "p",
      { class: "aside" },
      "Above each trick's number: who took its points. Below, in red: what a mistake cost.",
    ),
  );
}
