// A table of friends before it starts.

import { leave, request } from "../lib/api.js";
import { saveChoices } from "../lib/choices.js";
import { el, fill, find, isolated } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { readOptions, writeOptions } from "../lib/options.js";
import { SEATS } from "../lib/players.js";
import { share } from "../lib/share.js";
import { capitalised } from "../lib/words.js";
import { avatarOf, game } from "./game.js";
import { exchange } from "./session.js";

export function renderLobby() {
  const { lobby, players, seat } = game.state;
  if (!lobby) return;
  const isHost = lobby.host === seat;
  find("#lobby-code").textContent = lobby.code;
  find("#lobby-link").textContent = lobby.url;
  find("#lobby-local").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(new URL(lobby.url).hostname);
  const qr = find("#lobby-qr", HTMLImageElement);
  if (!qr.src) qr.src = `${game.path}/qr.svg`;
  fill(find("#lobby-seats"), SEATS.map(seatRow));
  find("#lobby-fields", HTMLFieldSetElement).disabled = !isHost;
  writeOptions(find("#lobby-options", HTMLFormElement), game.state);
  find("#start").hidden = !isHost;
  fill(find("#lobby-wait"), !isHost && ["Waiting for ", isolated(players[lobby.host].name), " to start."]);
}

/** @param {number} seat */
function seatRow(seat) {
  const { lobby, players, level, seat: viewer } = game.state;
  const { kind, name, connected } = players[seat];
  if (kind !== "person") {
    const note = el("small", {}, `${capitalised(level)} bot if empty`);
    return el("li", { class: "is-empty" }, el("span", { class: "avatar" }), el("b", {}, "Free seat"), note);
  }
  const notes = [seat === lobby?.host && "Host", seat === viewer ? "You" : connected ? "Here" : "Away"];
  return el(
    "li",
    {},
    avatarOf(seat),
    el("b", {}, isolated(name)),
    el("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

export function wireLobby() {
  const form = find("#lobby-options", HTMLFormElement);
  saveChoices(form, () => exchange("POST", "/options", { body: readOptions(form) }));
  onPress("#start", () => exchange("POST", "/start"));
  onPress("#invite", () => share("Invite your friends", game.state.lobby?.url ?? ""));
  onPress("#leave", () => request("POST", `${game.path}/leave`).then(() => leave("/")));
}
