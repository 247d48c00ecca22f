// Bots that play for people: offering one, saying that one has, and taking a seat back.

import { icon } from "../lib/art.js";
import { button, el, find, redraw } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { notify, userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { explainRefusal } from "../table/game-source.js";
import { isLeaving } from "./leaving.js";
import { nameAt, ownPlayer } from "./status.js";

/** @import {Player} from "../lib/types.js" */
/** @import {Session} from "../table/session.js" */

const TIMED_OUT = t("Time ran out, so a bot made your move. Miss the next one too, and it takes your seat.");
const AT_STAKE = t("This hand would then count as 26 points for your rating.");
const COUNTED = t(
  "The hand that you left counted as 26 points for your rating. Take your seat back, and hands count again from the next deal.",
);

/** @param {Session} session */
export function initStandIns(session) {
  /** @type {Player | undefined} */
  let before;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let refreshTimer;

  session.onState((state) => {
    const own = ownPlayer(state);
    if (!own || isLeaving()) return;
    const isOut = own.stand_in && state.phase !== "over";
    if (!isOut) dialog?.close();
    else if (!before?.stand_in) dialog = explainStandIn(session, own);
    if (before && own.timeouts > before.timeouts && !own.stand_in)
      notify(state.at_stake ? `${TIMED_OUT} ${AT_STAKE}` : TIMED_OUT);
    before = own;
    renderOffer(session, isOut);

    // The server pushes nothing when an absent player becomes replaceable, so refresh at that time.
    const waits = state.players.flatMap(({ replaceable_in: seconds }) => seconds || []);
    clearTimeout(refreshTimer);
    if (waits.length > 0)
      refreshTimer = setTimeout(
        () => session.refresh().catch(explainRefusal),
        1000 * Math.min(...waits) + 100,
      );
  });
}

/** @param {Session} session @param {string} className */
const reclaimButton = (session, className) =>
  button(
    t("Take my seat back"),
    userAction(() => session.act("/reclaim")),
    className,
  );

/** A dialog rather than a notice, as the player may be away from the screen. @param {Session} session @param {Player} own */
function explainStandIn(session, { left, timeouts }) {
  const why = left
    ? t("You left this match, so a bot is playing your cards.")
    : timeouts > 0
      ? t("Your time ran out twice in a row, so a bot is playing your cards.")
      : t("You were away for a while, so the others let a bot play your cards.");
  const actions = [reclaimButton(session, "button primary")];
  const body = [el("p", {}, why), session.state.rated && el("p", {}, COUNTED)];
  return openPanel({ title: t("A bot has your seat"), body, actions });
}

/** @param {Session} session @param {boolean} isOut Whether a bot plays for the viewer. */
function renderOffer(session, isOut) {
  const { state } = session;
  const seat =
    state.phase === "wait" ? state.waiting_for.find((each) => state.players[each].replaceable) : undefined;
  redraw(find("#seat-offer"), isOut || (seat ?? null), () => {
    if (isOut) return reclaimButton(session, "button primary small");
    if (seat === undefined) return null;
    const standIn = userAction(() => session.act("/stand-in", { seat }));
    const words = el("span", {}, rich(t("Let a bot play for {name}"), { name: nameAt(state, seat) }));
    return button([icon("bot"), words], standIn, "button primary small");
  });
}
