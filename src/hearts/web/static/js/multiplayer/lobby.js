// A table of friends before it starts.

import { sleep } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { autosave } from "../lib/autosave.js";
import { button, el, fill, find, findAll, redraw } from "../lib/dom.js";
import { initOptions, readOptions, writeOptions } from "../lib/game-form.js";
import { rich, t } from "../lib/i18n.js";
import { onPress, userAction } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { levelName, SEATS } from "../lib/players.js";
import { DOUBLE_TAP_MS } from "../table/decision.js";
import { isLeaving } from "./leaving.js";
import { row, seatRow } from "./roster.js";
import { spectatorStatus } from "./spectators.js";
import { isHost, nameAt, ownPlayer } from "./status.js";

/** @import {State} from "../lib/types.js" */
/** @import {Session} from "../table/session.js" */

/** @param {Session} session */
export function initLobby(session) {
  const form = find("#lobby-options", HTMLFormElement);
  const renderSeats = createSeating(session);

  function renderOptions() {
    const speed = session.state.clock?.speed ?? "off";
    for (const choice of findAll("[name=clock]", form))
      choice.toggleAttribute("checked", choice.getAttribute("value") === speed);
    writeOptions(form, session.state);
  }

  function readClock() {
    const speed = new FormData(form).get("clock");
    return speed === "off" ? { clock: false } : { clock: true, clock_speed: speed };
  }

  initOptions(form);
  autosave(
    form,
    () => session.act("/options", { ...readOptions(form), ...readClock() }),
    () => form.ariaBusy || renderOptions(),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  onPress("#start", () => session.act("/start"));
  session.onState((state) => {
    const { phase, lobby, watching } = state;
    if (phase !== "lobby" || !lobby || isLeaving()) return;
    renderSeats(state);
    renderOptions();
    form.hidden = find("#start").hidden = !isHost(state);
    fill(find("#lobby-terms"), optionsSummary(state, form)).hidden = isHost(state);
    const wait = watching
      ? spectatorStatus(state)
      : rich(t("Waiting for {name} to start."), { name: nameAt(state, lobby.host) });
    fill(find("#lobby-wait"), wait).hidden = isHost(state);
  });
}

/** The host's choices, for a guest to read. The labels of the switches that are on are copied from the form. @param {State} state @param {HTMLFormElement} form */
function optionsSummary({ target, level, clock }, form) {
  const bots = t("{level} bots fill any free seats.", { level: levelName(level) });
  const times = clock && { to_pass: clock.pass_seconds, to_play: clock.card_seconds };
  return [
    el("li", {}, rich(t("A match to {target}"), { target }), el("small", {}, bots)),
    times &&
      el(
        "li",
        {},
        t("On the clock"),
        el("small", {}, t("{to_pass} seconds for a pass, and {to_play} for a card.", times)),
      ),
    ...findAll(".switch:has(:checked) > span", form).map((words) => el("li", {}, words.cloneNode(true))),
  ];
}

/** Returns a function that renders the seats and the waiting list, with the host's buttons. @param {Session} session */
function createSeating(session) {
  const list = find("#lobby-seats");
  let isMoving = false;

  /** @param {number} seat */
  async function moveToNextSeat(seat) {
    // The rows swap places, so the second half of a double tap would swap them back.
    if (isMoving) return;
    isMoving = true;
    const ids = session.state.players.map(({ id }) => id);
    const next = (seat + 1) % SEATS.length;
    const order = ids.with(seat, ids[next]).with(next, ids[seat]);
    await Promise.all([session.act("/arrange", { order }), sleep(DOUBLE_TAP_MS)]).finally(() => {
      isMoving = false;
    });
  }

  /** @param {{id: number | null, name: string}} person */
  function removeButton({ id, name }) {
    return iconButton("close", t("Remove {name}", { name }), async () => {
      const sentence = t("They can still come back by the link, if there is room.");
      if (await confirmed(t("Remove {name}?", { name }), sentence, t("Remove")))
        await session.act("/remove", { player: id });
    });
  }

  /** @param {State} state */
  function rows(state) {
    const seats = state.players.map((player, seat) => {
      const label = t("Move {name} to the next seat", { name: player.name });
      const move = iconButton("move-down", label, () => moveToNextSeat(seat));
      return seatRow(
        state,
        seat,
        isHost(state) && [player !== ownPlayer(state) && removeButton(player), move],
      );
    });
    const line = state.latecomers.map((person) =>
      row(
        null,
        person.name,
        person.you ? t("You, waiting for a seat") : t("Waiting for a seat"),
        isHost(state) && removeButton(person),
      ),
    );
    return [...seats, ...line];
  }

  return (/** @type {State} */ state) => {
    const focused = list.contains(document.activeElement) && document.activeElement?.ariaLabel;
    redraw(list, [state.players, state.latecomers, state.lobby, state.level], () => rows(state));
    if (focused)
      findAll("button", list)
        .find(({ ariaLabel }) => ariaLabel === focused)
        ?.focus();
  };
}

/** @param {string} iconName @param {string} label @param {() => Promise<unknown>} action */
function iconButton(iconName, label, action) {
  return Object.assign(button(icon(iconName), userAction(action), "close"), {
    ariaLabel: label,
    title: label,
  });
}
