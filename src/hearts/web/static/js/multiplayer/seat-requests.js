// The host's answer to someone who asks for a seat once play has begun.

import { button, el, find, isolated, redraw } from "../lib/dom.js";
import { rich, t, tn } from "../lib/i18n.js";
import { notify, userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";
import { avatar } from "../lib/players.js";
import { onScreenChange, topDialog } from "../lib/screens.js";
import { countdown } from "./countdown.js";
import { isHost, nameAt } from "./status.js";

/** @import {Latecomer, Player, State} from "../lib/types.js" */
/** @import {Session} from "../table/session.js" */

/** @param {Player} player */
const isFree = ({ kind, stand_in: hasStandIn, replaceable }) => kind === "bot" || hasStandIn || replaceable;

/** The requests for a seat that the viewer, as host, has yet to answer. @param {State} state */
function unanswered(state) {
  const isAsked = isHost(state) && state.phase !== "lobby" && state.phase !== "over";
  return isAsked ? state.latecomers.filter(({ admitted, connected }) => connected && !admitted) : [];
}

/** The seats that can be given, now or when their owner has been gone for long enough. @param {State} state */
function seatsToGive({ players, latecomers, seat: own }) {
  const promised = latecomers.flatMap(({ admitted, seat }) => (admitted ? [seat] : []));
  return players.flatMap((player, seat) =>
    seat !== own && !promised.includes(seat) && (isFree(player) || !player.connected) ? [seat] : [],
  );
}

/** Each request opens by itself once, when there is a seat to give. After that it is in the menu. @param {Session} session */
export function initSeatRequests(session) {
  /** @type {Set<number>} */
  const shown = new Set();
  /** @type {{id: number, dialog: HTMLDialogElement} | undefined} */
  let open;

  /** @param {Latecomer} person */
  function ask(person) {
    const refuse = userAction(() => session.act("/remove", { player: person.id }));
    const dialog = openPanel({
      title: t("Room for one more?"),
      body: el("div", { class: "stack seat-choices" }),
      actions: [button(t("Decide later"), () => dialog.close()), button(t("Say no"), refuse)],
    });
    shown.add(person.id);
    open = { id: person.id, dialog };
    render();
  }

  function render() {
    const { state } = session;
    if (!state) return;
    const waiting = unanswered(state);
    const asking = waiting.find(({ id }) => id === open?.id);
    if (!asking) open?.dialog.close();
    if (asking && open?.dialog.open) {
      const showing = seatsToGive(state).map((seat) => [
        seat,
        isFree(state.players[seat]),
        state.totals[seat],
      ]);
      redraw(find(".seat-choices", HTMLElement, open.dialog), showing, () => choices(session, asking));
    }
    redraw(find("#requests"), waiting, () =>
      waiting.map((person) =>
        button(el("span", {}, rich(t("Answer {name}"), { name: isolated(person.name) })), () => {
          find("#pause", HTMLDialogElement).close();
          ask(person);
        }),
      ),
    );
    const unshown = waiting.find(({ id }) => !shown.has(id));
    if (unshown && !topDialog() && seatsToGive(state).length > 0) ask(unshown);
  }

  session.onState(render);
  onScreenChange(render);
}

/** @param {Session} session @param {Latecomer} person */
function choices(session, person) {
  const { state } = session;
  const seats = seatsToGive(state).map((seat) => {
    const player = state.players[seat];
    const admit = userAction(async () => {
      await session.act("/admit", { player: person.id, seat });
      notify(t("{name} sits down at the next deal.", { name: person.name }));
    });
    const words = el(
      "span",
      {},
      el("b", { class: "clipped" }, rich(t("Give {name}’s seat"), { name: nameAt(state, seat) })),
      el("small", {}, seatStatus(player, state.totals[seat])),
    );
    return Object.assign(button([avatar(state.players, seat), words], admit), { disabled: !isFree(player) });
  });
  const name = el("b", {}, isolated(person.name));
  const request = seats.length
    ? t("{name} asks for a seat, and would take over its score at the next deal.")
    : t("{name} asks for a seat, but there is none to give until someone leaves.");
  return [el("p", {}, rich(request, { name })), ...seats];
}

/** @param {Player} player @param {number} total */
function seatStatus(player, total) {
  if (player.kind === "bot") return tn("A bot, with {count} point", "A bot, with {count} points", total);
  if (isFree(player)) return tn("Not playing, with {count} point", "Not playing, with {count} points", total);
  const seconds = player.replaceable_in;
  return seconds === null
    ? t("Away. Free once a bot has it.")
    : rich(t("Away. Free in {time}."), { time: countdown(seconds) });
}
