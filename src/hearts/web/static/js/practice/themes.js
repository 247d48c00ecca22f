// The choice of what to practise, with the player's record in each theme.

import { request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { cardFace } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { openPanel } from "../lib/panel.js";

/** @import {PuzzleProgress} from "../lib/types.js" */

/** An icon, or a card. @type {Record<string, () => Element>} */
const EMBLEMS = {
  duck: () => cardFace("2H"),
  shed_winner: () => cardFace("AD"),
  exit: () => cardFace("3D"),
  keep_exit: () => cardFace("2D"),
  make_void: () => cardFace("9C"),
  give_points: () => cardFace("TH"),
  flush_queen: () => cardFace("JS"),
  guard_queen: () => cardFace("4S"),
  dump_queen: () => cardFace("QS"),
  shed_big_spade: () => cardFace("KS"),
  keep_stopper: () => cardFace("AH"),
  stop_moon: () => icon("heart-broken"),
  shoot_moon: () => icon("moon"),
  play_the_score: () => icon("trophy"),
};

/** @param {{tried: number, solved: number}} record */
const recordOf = ({ tried, solved }) =>
  tried > 0 && tn("{count} of {tried} solved", "{count} of {tried} solved", solved, { tried });

/** @param {string} query @param {Element} emblem @param {string} title @param {string} blurb @param {string | false} record */
function entry(query, emblem, title, blurb, record) {
  const link = el(
    "a",
    { href: `/puzzles${query}`, "aria-current": location.search === query && "true" },
    el("span", { class: "emblem" }, emblem),
    el("span", {}, el("b", {}, title), " ", record && el("i", {}, record), " ", el("small", {}, blurb)),
  );
  return el("li", {}, link);
}

export async function showThemes() {
  /** @type {PuzzleProgress} */
  const progress = await request("GET", "/api/puzzles");
  const due = progress.mistakes_due > 0 && tn("{count} to try", "{count} to try", progress.mistakes_due);
  const entries = [
    entry("", icon("star"), t("All sorts"), t("A bit of everything, at your level."), recordOf(progress)),
    entry("?mistakes", icon("replay"), t("Your mistakes"), t("Costly choices from hands you reviewed."), due),
    ...progress.themes.map((theme) =>
      entry(`?theme=${theme.id}`, EMBLEMS[theme.id](), theme.title, theme.blurb, recordOf(theme)),
    ),
  ];
  openPanel({ title: t("What shall we try?"), body: el("ul", {}, entries), kind: "themes" });
}
