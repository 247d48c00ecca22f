// What a hint offers beyond its sentence: links to its ideas, "Show me" and "Why not this one?".

import { cardToken } from "../lib/cards.js";
import { button, el } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { asker, createLesson } from "./lesson.js";
import { showLines } from "./lines.js";
import { areSame } from "./options.js";
import { worded } from "./reasons.js";

/** @import {Hint, Why} from "../lib/types.js" */
/** @import {Game} from "../table/game.js" */

/** The table when this many cards had been played. @param {Game} game @param {number} at @returns {import("./moments.js").Position} */
export function positionAt({ picture: { viewer, plays, tricks }, update }, at) {
  return {
    seat: viewer,
    // With no `kind`, a bot in a line doesn't stop to think.
    players: update.players.map(({ name, character }) => ({ name, character })),
    isYou: update.isYou,
    plays: plays.slice(0, at),
    tricks: tricks.slice(0, Math.floor(at / 4)),
  };
}

/** The trick so far, for a dialog that covers it. @param {Game} game @param {import("./moments.js").Position} position @param {string} [card] The viewer's. */
export function trickSoFar({ nameTag }, { seat: viewer, plays, tricks }, card) {
  /** @param {number} seat @param {string} played */
  const item = (seat, played) => el("li", {}, cardToken(played), nameTag(seat));
  const items = plays.slice(4 * tricks.length).map((play) => item(...play));
  if (card) items.push(item(viewer, card));
  return items.length > 0 && el("ul", { class: "as-played", "aria-label": "The trick" }, items);
}

/** @param {Game} game @param {string} path The game's address in the API. @param {Hint} hint @param {() => string[]} chosen */
export function explainHint(game, path, { cards, reason, facts }, chosen) {
  const position = positionAt(game, game.picture.plays.length);
  const ask = asker(`${path}/why`);

  /** The hint leaves the page when the player moves, and a late answer then opens nothing. @param {string} label @param {() => Promise<Why>} fetch @param {(why: Why) => void} open */
  function offer(label, fetch, open) {
    const action = attempt(async () => {
      const why = await fetch();
      if (element.isConnected && !topDialog()) open(why);
    });
    const element = button(label, action, "more");
    return element;
  }

  /** The player's own pass may be none of Master's candidates, so it is the one asked about. */
  const doubted = () => (chosen().length === cards.length ? chosen() : cards);

  /** @param {Why} why */
  function whyNot({ choice, answer }) {
    const headline = [...choice.cards.map(cardToken), " ", answer];
    const role = areSame(choice.cards, cards) ? "hint" : "yours";
    const lesson = createLesson({ choice, headline, role, position, ask });
    const tip =
      cards.length > 1 &&
      el("p", { class: "aside" }, "To ask about any other pass, choose its three cards first.");
    openPanel({
      title: "The options",
      body: [trickSoFar(game, position), lesson.element, tip],
      kind: "coaching",
    });
  }

  return [
    ...worded(reason, facts),
    " ",
    offer(
      "Show me",
      () => ask(cards),
      ({ show }) => showLines(position, show),
    ),
    " ",
    offer("Why not…?", () => ask(doubted()), whyNot),
  ];
}
