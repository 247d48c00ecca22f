// What a hint offers beyond its sentence: links to its ideas, "Show me" and "Why not this one?".

import { cardToken } from "../lib/cards.js";
import { el } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { tool } from "../table/tool.js";
import { createAsker, createExplanation } from "./explanation.js";
import { showLines } from "./lines.js";
import { sameCards } from "./options.js";
import { formatReason } from "./reasons.js";

/** @import {Hint, Why} from "../lib/types.js" */
/** @import {Context} from "../table/context.js" */

/** The table when this many cards had been played. @param {Context} context @param {number} at @returns {import("./frames.js").Position} */
export function positionAt({ model: { viewer, plays, tricks }, update }, at) {
  return {
    seat: viewer,
    // Leaving out `kind` skips the bots' thinking delay when a line is played.
    players: update.players.map(({ name, character, side }) => ({ name, character, side })),
    isYou: update.isYou,
    plays: plays.slice(0, at),
    tricks: tricks.slice(0, Math.floor(at / 4)),
  };
}

/** The trick so far, for a dialog that covers it. @param {Context} context @param {import("./frames.js").Position} position @param {string} [card] The viewer's. */
export function trickSoFar({ nameTag }, { seat: viewer, plays, tricks }, card) {
  /** @param {number} seat @param {string} played */
  const item = (seat, played) => el("li", {}, cardToken(played), nameTag(seat));
  const items = plays.slice(4 * tricks.length).map((play) => item(...play));
  if (card) items.push(item(viewer, card));
  return items.length > 0 && el("ul", { class: "as-played", "aria-label": t("The trick") }, items);
}

/**
 * "Show me" and "Why not…?", as buttons for the dock.
 * @param {Context} context
 * @param {object} about
 * @param {string} about.path The API address that `/why` is added to.
 * @param {number} about.at How many cards had been played.
 * @param {string[] | false} about.shown The cards to show, if a line shows their point.
 * @param {() => string[]} about.askedAbout The cards to ask about.
 * @param {(cards: string[]) => string} about.roleOf What to call those among the options.
 * @param {string | false} [about.tip]
 */
export function followUps(context, { path, at, shown, askedAbout, roleOf, tip }) {
  const position = positionAt(context, at);
  const ask = createAsker(`${path}/why`);

  /** The buttons leave the page when the player moves on, and a late answer then opens nothing. @param {string} iconName @param {string} label @param {() => string[]} cards @param {(why: Why) => void} open */
  function offer(iconName, label, cards, open) {
    const action = userAction(async () => {
      const why = await ask(cards());
      if (element.isConnected && !topDialog()) open(why);
    });
    const element = tool(iconName, label, action);
    return element;
  }

  /** @param {Why} why */
  function whyNot({ choice, answer }) {
    const headline = [...choice.cards.map(cardToken), " ", answer];
    const explanation = createExplanation({ choice, headline, role: roleOf(choice.cards), position, ask });
    openPanel({
      title: t("The options"),
      body: [trickSoFar(context, position), explanation.element, tip && el("p", { class: "aside" }, tip)],
      kind: "coaching",
    });
  }

  return [
    shown &&
      offer(
        "play",
        t("Show me"),
        () => shown,
        ({ show }) => show && showLines(position, show),
      ),
    offer("help", t("Why not…?"), askedAbout, whyNot),
  ];
}

/** @param {Context} context @param {string} path The game's address in the API. @param {Hint} hint @param {() => string[]} chosen */
export function explainHint(context, path, { cards, reason, facts, shows, forced }, chosen) {
  if (forced) return { reason: formatReason(reason, facts) };
  const offers = followUps(context, {
    path,
    at: context.model.plays.length,
    shown: shows && cards,
    // The player's own pass may be none of Master's candidates, so it is the one asked about.
    askedAbout: () => (chosen().length === cards.length ? chosen() : cards),
    roleOf: (asked) => (sameCards(asked, cards) ? tc("option", "hint") : tc("option", "yours")),
    tip: cards.length > 1 && t("To ask about any other pass, choose its three cards first."),
  });
  return { reason: formatReason(reason, facts), offers };
}
