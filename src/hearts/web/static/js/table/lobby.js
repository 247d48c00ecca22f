// A table of friends before it starts.

import { leave, request } from "../lib/api.js";
import { saveChoices } from "../lib/choices.js";
import { el, fill, find, isolated } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { readOptions, wireOptions, writeOptions } from "../lib/options.js";
import { SEATS } from "../lib/players.js";
import { share } from "../lib/share.js";
import { capitalised } from "../lib/words.js";

/** @import {State} from "../lib/types.js" */
/** @import {Game} from "./game.js" */

/** @param {Game} game @param {State} state */
export function renderLobby(game, state) {
  const { id, lobby, players, seat } = state;
  if (!lobby) return;
  const isHost = lobby.host === seat;
  find("#lobby-code").textContent = lobby.code;
  find("#lobby-link").textContent = lobby.url;
  find("#lobby-local").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(new URL(lobby.url).hostname);
  const qr = find("#lobby-qr", HTMLImageElement);
  if (qr.complete && !qr.naturalWidth) qr.src = `/api/games/${id}/qr.svg`;
  fill(
    find("#lobby-seats"),
    SEATS.map((each) => seatRow(game, state, each)),
  );
  find("#lobby-fields", HTMLFieldSetElement).disabled = !isHost;
  writeOptions(find("#lobby-options", HTMLFormElement), state);
  find("#start").hidden = !isHost;
  fill(find("#lobby-wait"), !isHost && ["Waiting for ", isolated(players[lobby.host].name), " to start."]);
}

/** @param {Game} game @param {State} state @param {number} seat */
function seatRow(game, { lobby, players, level, seat: viewer }, seat) {
  const { kind, name, connected } = players[seat];
  if (kind !== "person") {
    const note = el("small", {}, `${capitalised(level)} bot if empty`);
    return el("li", { class: "is-empty" }, el("span", { class: "avatar" }), el("b", {}, "Free seat"), note);
  }
  const notes = [seat === lobby?.host && "Host", seat === viewer ? "You" : connected ? "Here" : "Away"];
  return el(
    "li",
    {},
    game.avatarOf(seat),
    el("b", {}, isolated(name)),
    el("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {import("./session.js").Session} session */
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
  onPress("#leave", () => request("POST", `/api/games/${session.state.id}/leave`).then(() => leave("/")));
}
