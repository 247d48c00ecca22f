// Every trick of the hand so far.

import { cardToken } from "../lib/cards.js";
import { el, srOnly } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { SEATS } from "../lib/players.js";

/** A row for each trick and a column for each player. @param {import("../table/context.js").Context} context */
export function everyTrick({ model: { plays, tricks, viewer }, nameTag }) {
  const seats = SEATS.map((n) => (viewer + n) % 4);
  const rows = tricks.map(({ winner }, index) => {
    const trick = plays.slice(4 * index, 4 * index + 4);
    const cards = new Map(trick);
    const cells = seats.map((seat) => {
      const [hasLed, hasTaken] = [seat === trick[0][0], seat === winner];
      return el(
        "td",
        { class: [hasLed && "has-led", hasTaken && "has-taken"].filter(Boolean).join(" ") },
        hasLed && srOnly([tc("card in a trick", "led"), " "]),
        cardToken(cards.get(seat) ?? ""),
        hasTaken && srOnly([", ", tc("card in a trick", "took it")]),
      );
    });
    return el("tr", {}, el("th", { scope: "row" }, index + 1), cells);
  });
  const names = seats.map((seat) => el("th", { scope: "col" }, nameTag(seat)));
  const head = el("thead", {}, el("tr", {}, el("th", { scope: "col" }, srOnly(t("Trick"))), names));
  return el(
    "section",
    { class: "every-trick" },
    el("h3", {}, t("Every trick")),
    el("table", { class: "sheet" }, head, el("tbody", {}, rows)),
    el("p", { class: "aside" }, t("The lead is underlined, and the card that took the trick has a ring.")),
  );
}
