// The coach of solo play. It looks at each choice while the table plays on, and speaks only of a costly one.

import { isFailure, request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { takeBack } from "../table/undo.js";
import { positionAt, trickSoFar } from "./hints.js";
import { showLines } from "./lines.js";
import { areSame } from "./options.js";
import { worded } from "./reasons.js";

/** @import {Why} from "../lib/types.js" */

/** The card is seen to land before anything is said of it. */
const LANDING_MS = 700;

/**
 * @param {import("../table/source.js").Table} table
 * @param {import("../table/session.js").Session} session
 * @param {() => Promise<unknown>} load Starts again from the server's state.
 */
export function watchChoices(table, session, load) {
  const { game } = table;
  /** The player's latest move, until anything makes it old news. @type {object | undefined} */
  let latest;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let hadChoice = session.state.legal.length > 1;

  session.onState(({ id, seat, events, legal }, whole) => {
    const moves = events.filter(
      (event) => (event.type === "play" || event.type === "pass") && event.seat === seat,
    );
    const isBreak = whole || events.some(({ type }) => type === "undo" || type === "hand_end");
    if (isBreak || moves.length > 0) {
      latest = undefined;
      dialog?.close();
    }
    if (settings.coach && hadChoice && !isBreak && moves.length === 1) judge(id, moves[0]);
    hadChoice = legal.length > 1;
  });

  /** @param {string} id @param {import("../table/source.js").TableEvent} move */
  async function judge(id, move) {
    latest = move;
    const landed = game.clock.wait(LANDING_MS);
    /** @type {Why | undefined} */
    const why = await request("GET", `/api/games/${id}/verdict`).catch((error) => {
      // Nobody asked, so a verdict that doesn't come is not worth a message.
      if (!isFailure(error)) throw error;
    });
    await landed;
    if (why?.costly && latest === move && isStillFresh(why)) speak(why);
  }

  /** The screen may be ahead of the server by a card that has just been tapped. @param {Why} why */
  function isStillFresh({ choice: { at, cards } }) {
    const { viewer, plays, passes } = game.picture;
    const last = plays.findLast(([seat]) => seat === viewer);
    const isLatest = areSame(cards, last ? [last[1]] : passes[viewer]) && (at === null) === !last;
    return (
      isLatest && settings.coach && session.state.undo_step !== null && !game.isPlayingOut && !topDialog()
    );
  }

  /** @param {Why} why */
  function speak({ choice: { at, cards, headline, reason, facts }, show }) {
    const position = positionAt(game, at ?? 0);
    const undo = attempt(() => {
      dialog?.close();
      return takeBack(table, session, load);
    });
    dialog = openPanel({
      crest: icon("bulb"),
      title: t("A second look?"),
      body: [
        at !== null && trickSoFar(game, position, cards[0]),
        el(
          "div",
          { class: "verdict" },
          button([icon("play"), t("Show me")], () => showLines(position, show), "button small"),
          el("h3", {}, worded(headline)),
          el("p", {}, worded(reason, facts)),
        ),
      ],
      actions: [
        button(t("Play on"), () => dialog?.close()),
        button([icon("undo"), t("Take it back")], undo, "button primary"),
      ],
      kind: "coaching",
    });
  }
}
