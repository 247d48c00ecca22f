// The coach in solo play. It checks each move in the background, and opens a dialog after a costly one.

import { isFailure, request } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { settings } from "../lib/settings.js";
import { takeBack } from "../table/undo.js";
import { positionAt, trickSoFar } from "./hints.js";
import { showLines } from "./lines.js";
import { sameCards } from "./options.js";
import { formatReason } from "./reasons.js";

/** @import {Why} from "../lib/types.js" */

/** The dialog waits this long, for the card's animation to end. */
const LANDING_MS = 700;

/**
 * @param {import("../table/source.js").Table} table
 * @param {import("../table/session.js").Session} session
 * @param {() => Promise<unknown>} load Reloads the whole state.
 */
export function warnOfMistakes(table, session, load) {
  const { context } = table;
  /** The player's latest move. A reload, an undo or the end of the hand clears it. @type {object | undefined} */
  let latest;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let hadChoice = session.state.legal.length > 1;

  session.onState(({ id, seat, events, legal }, whole) => {
    const moves = events.filter(
      (event) => (event.type === "play" || event.type === "pass") && event.seat === seat,
    );
    const isReset = whole || events.some(({ type }) => type === "undo" || type === "hand_end");
    if (isReset || moves.length > 0) {
      latest = undefined;
      dialog?.close();
    }
    if (settings.coach && hadChoice && !isReset && moves.length === 1) checkMove(id, moves[0]);
    hadChoice = legal.length > 1;
  });

  /** @param {string} id @param {import("../table/source.js").TableEvent} move */
  async function checkMove(id, move) {
    latest = move;
    const landed = context.timeline.wait(LANDING_MS);
    /** @type {Why | undefined} */
    const why = await request("GET", `/api/games/${id}/verdict`).catch((error) => {
      // The player didn't ask for this, so a failed request shows no message.
      if (!isFailure(error)) throw error;
    });
    await landed;
    if (why?.costly && latest === move && isStillFresh(why)) warn(why);
  }

  /** The screen may be ahead of the server by a card that has just been tapped. @param {Why} why */
  function isStillFresh({ choice: { at, cards } }) {
    const { viewer, plays, passes } = context.model;
    const last = plays.findLast(([seat]) => seat === viewer);
    const isLatest = sameCards(cards, last ? [last[1]] : passes[viewer]) && (at === null) === !last;
    return (
      isLatest && settings.coach && session.state.undo_step !== null && !context.isPlayingOut && !topDialog()
    );
  }

  /** @param {Why} why */
  function warn({ choice: { at, cards, headline, reason, facts }, show }) {
    const position = positionAt(context, at ?? 0);
    const undo = userAction(() => {
      dialog?.close();
      return takeBack(table, session, load);
    });
    dialog = openPanel({
      crest: icon("bulb"),
      title: t("A second look?"),
      body: [
        at !== null && trickSoFar(context, position, cards[0]),
        el(
          "div",
          { class: "verdict" },
          show && button([icon("play"), t("Show me")], () => showLines(position, show), "button small"),
          el("h3", {}, formatReason(headline)),
          el("p", {}, formatReason(reason, facts)),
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
