// A table of friends before it starts.

import { request } from "../lib/api.js";
import { saveChoices } from "../lib/choices.js";
import { el, fill, find, findAll, isolated } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { readOptions, wireOptions, writeOptions } from "../lib/options.js";
import { avatar, SEATS } from "../lib/players.js";
import { share } from "../lib/share.js";
import { capitalised, phrase } from "../lib/words.js";

/** @import {Lobby, State} from "../lib/types.js" */

/** @param {import("../table/session.js").Session} session */
export function wireLobby(session) {
  const form = find("#lobby-options", HTMLFormElement);
  wireOptions(form);
  saveChoices(
    form,
    () => session.act("/options", readOptions(form)),
    () => form.ariaBusy || writeOptions(form, session.state),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  onPress("#start", () => session.act("/start"));
  onPress("#invite", () => share("Invite your friends", session.state.lobby?.url ?? ""));
  // No state is asked for meanwhile, as the answer would be that the seat is gone.
  onPress("#leave", () =>
    session.inLine(async () => {
      await request("POST", `/api/games/${session.state.id}/leave`);
      location.replace("/");
      await new Promise(() => "until the home page comes");
    }),
  );
  session.onState((state) => {
    if (state.phase === "lobby" && state.lobby) render(state, state.lobby, form);
  });
}

/** @param {State} state @param {Lobby} lobby @param {HTMLFormElement} form */
function render(state, lobby, form) {
  const isHost = lobby.host === state.seat;
  renderInvitation(state.id, lobby);
  fill(
    find("#lobby-seats"),
    SEATS.map((seat) => seatRow(state, seat)),
  );
  writeOptions(form, state);
  form.hidden = !isHost;
  fill(find("#lobby-terms"), terms(state, form)).hidden = isHost;
  find("#start").hidden = !isHost;
  const host = isolated(state.players[lobby.host].name);
  fill(find("#lobby-wait"), phrase`Waiting for ${host} to start.`).hidden = isHost;
}

/** @param {string} id @param {Lobby} lobby */
function renderInvitation(id, { code, url }) {
  find("#lobby-code").textContent = code;
  find("#lobby-link").textContent = url;
  const qr = find("#lobby-qr", HTMLImageElement);
  if (!qr.hidden && qr.complete && !qr.naturalWidth) qr.src = `/api/games/${id}/qr.svg`;
}

/** The host's choices, for a guest to read. Those that are switched on keep the form's words. @param {State} state @param {HTMLFormElement} form */
function terms({ target, level }, form) {
  return [
    el("li", {}, `A match to ${target}`, el("small", {}, `${capitalised(level)} bots fill any free seats.`)),
    ...findAll(".switch:has(:checked) > span", form).map((words) => el("li", {}, words.cloneNode(true))),
  ];
}

/** @param {State} state @param {number} seat */
function seatRow({ lobby, players, level, seat: viewer }, seat) {
  const { kind, name, connected } = players[seat];
  if (kind !== "person") {
    const note = el("small", {}, `${capitalised(level)} bot if empty`);
    return el(
      "li",
      { class: "is-empty" },
      el("span", { class: "avatar" }),
      el("p", {}, el("b", {}, "Free seat"), note),
    );
  }
  const notes = [seat === lobby?.host && "Host", seat === viewer ? "You" : connected ? "Here" : "Away"];
  return el(
    "li",
    {},
    avatar(players, seat),
    el("p", {}, el("b", {}, isolated(name)), el("small", {}, notes.filter(Boolean).join(" · "))),
  );
}
