// What a hint offers beyond its sentence: links to its ideas, "Show me" and "Why not this one?".

import { cardToken } from "../lib/cards.js";
import { button, el } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { t, tc } from "../lib/words.js";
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
  return items.length > 0 && el("ul", { class: "as-played", "aria-label": t("The trick") }, items);
}

/**
 * "Show me" and "Why not…?", as two small buttons to follow a reason.
 * @param {Game} game
 * @param {object} about
 * @param {string} about.path The address in the API that has a `why`.
 * @param {number} about.at How many cards had been played.
 * @param {string[]} about.shown The cards to show.
 * @param {() => string[]} about.doubted The cards to ask about.
 * @param {(cards: string[]) => string} about.roleOf What to call those among the options.
 * @param {string | false} [about.tip]
 */
export function followUps(game, { path, at, shown, doubted, roleOf, tip }) {
  const position = positionAt(game, at);
  const ask = asker(`${path}/why`);

  /** The buttons leave the page when the player moves on, and a late answer then opens nothing. @param {string} label @param {() => string[]} cards @param {(why: Why) => void} open */
  function offer(label, cards, open) {
    const action = attempt(async () => {
      const why = await ask(cards());
      if (element.isConnected && !topDialog()) open(why);
    });
    const element = button(label, action, "more");
    return element;
  }

  /** @param {Why} why */
  function whyNot({ choice, answer }) {
    const headline = [...choice.cards.map(cardToken), " ", answer];
    const lesson = createLesson({ choice, headline, role: roleOf(choice.cards), position, ask });
    openPanel({
      title: t("The options"),
      body: [trickSoFar(game, position), lesson.element, tip && el("p", { class: "aside" }, tip)],
      kind: "coaching",
    });
  }

  return [
    offer(
      t("Show me"),
      () => shown,
      ({ show }) => showLines(position, show),
    ),
    " ",
    offer(t("Why not…?"), doubted, whyNot),
  ];
}

/** @param {Game} game @param {string} path The game's address in the API. @param {Hint} hint @param {() => string[]} chosen */
export function explainHint(game, path, { cards, reason, facts }, chosen) {
  const offers = followUps(game, {
    path,
    at: game.picture.plays.length,
    shown: cards,
    // The player's own pass may be none of Master's candidates, so it is the one asked about.
    doubted: () => (chosen().length === cards.length ? chosen() : cards),
    roleOf: (asked) => (areSame(asked, cards) ? tc("option", "hint") : tc("option", "yours")),
    tip: cards.length > 1 && t("To ask about any other pass, choose its three cards first."),
  });
  return [...worded(reason, facts), " ", ...offers];
}
