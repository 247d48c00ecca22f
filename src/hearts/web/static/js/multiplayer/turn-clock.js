// The turn clock: a dial on each seat to move, warnings for the viewer, the host's break, and limits on pauses.

import { icon } from "../lib/art.js";
import { el, fill, find, findAll, redraw, setVariables } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { notify, onPress } from "../lib/notice.js";
import { SEATS } from "../lib/players.js";
import { onScreenChange, topDialog } from "../lib/screens.js";
import { sound } from "../table/sound.js";
import { countdown, deadlineIn, onTick, secondsTo } from "./countdown.js";
import { isHost } from "./status.js";

/** @import {Session} from "../table/session.js" */
/** @import {Table} from "../table/source.js" */

const WARNINGS = [5, 10];
/** Once this much of the viewer's turn has gone, the table skips its pauses. */
const CATCH_UP_SECONDS = 4;
/** How long a hand's summary stays open. The server pauses the turn clock for a little longer. */
const SUMMARY_SECONDS = 9;

/** @param {Table} table @param {Session} session */
export function initTurnClock(table, session) {
  const dials = SEATS.map(() => el("span", { class: "dial", role: "timer" }, el("b")));
  let endsAt = 0;
  let isPassing = false;
  /** The last warning given, and the step that it was for. */
  let warned = "";

  onPress("#break", async () => {
    await session.act("/clock", { stopped: !session.state.clock?.stopped });
    find("#pause", HTMLDialogElement).close();
  });
  session.onState((state) => {
    const { clock, events } = state;
    const status = clock ? (clock.stopped ? "stopped" : "on") : "off";
    for (const line of findAll("[data-clock]")) line.hidden = line.dataset.clock !== status;
    find("#clock-sign").hidden = !clock?.stopped;
    const label = clock?.stopped ? t("Start the clock") : t("Stop the clock for a break");
    redraw(find("#break"), label, () => [icon("clock"), label]);
    find("#break").hidden = !clock || !isHost(state);
    for (const event of events) {
      if (event.type === "deal") isPassing = event.passing !== "keep";
      if (event.type === "receive") isPassing = false;
    }
    endsAt = deadlineIn(clock?.seconds_left ?? 0);
    tick();
  });

  function tick() {
    if (!session.state?.clock) return;
    const { clock, players, waiting_for: awaited, step } = session.state;
    const length = isPassing ? clock.pass_seconds : clock.card_seconds;
    const left = Math.min(secondsTo(endsAt), length);
    for (const [seat, dial] of dials.entries()) {
      const { kind, stand_in: hasStandIn, name } = players[seat];
      const place = table.context.find(`.seat.${table.context.placeOf(seat)}`);
      if (clock.seconds_left === null || !awaited.includes(seat) || kind !== "person" || hasStandIn) {
        dial.remove();
        continue;
      }
      if (dial.parentElement !== place) place.append(dial);
      dial.ariaLabel = table.context.isYou(seat)
        ? t("Your seconds left")
        : t("Seconds left for {name}", { name });
      dial.classList.toggle("is-short", left <= WARNINGS[0]);
      find("b", HTMLElement, setVariables(dial, { share: left / length })).textContent = String(left);
    }
    if (step === null || clock.stopped) fill(find("#hurry"));
    else hurryViewer(step, left, length);
  }

  /** @param {number} step @param {number} left @param {number} length */
  function hurryViewer(step, left, length) {
    if (length - left >= CATCH_UP_SECONDS) table.skip();
    const warning = WARNINGS.find((seconds) => left <= seconds);
    if (!warning || !left || warned === `${step} ${warning}`) return;
    warned = `${step} ${warning}`;
    sound("hurry");
    const words = t("Your turn. Seconds left: {seconds}.", { seconds: left });
    // A dialog hides the dial, from the eye and from a screen reader.
    if (topDialog()) notify(words);
    else fill(find("#hurry"), words);
  }

  onTick(tick);
  onScreenChange(() => {
    const summary = document.querySelector("dialog.summary[open]:not(:has([data-until]))");
    if (!summary || session.state.clock?.stopped !== false || session.state.phase === "over") return;
    const words = el("span", {}, rich(t("Next hand in {time}"), { time: countdown(SUMMARY_SECONDS) }));
    fill(find(".primary", HTMLElement, summary), words);
    setTimeout(() => /** @type {HTMLDialogElement} */ (summary).close("next"), 1000 * SUMMARY_SECONDS);
  });
}
