// The rows that list who is at a table before it starts.

import { el, isolated } from "../lib/dom.js";
import { rich, t, tc } from "../lib/i18n.js";
import { avatar, levelName, teamMark } from "../lib/players.js";
import { ownPlayer } from "./status.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {State} from "../lib/types.js" */

/** @param {HTMLElement | null} face @param {string} name @param {Content} note @param {Content} [controls] */
export function row(face, name, note, controls) {
  const words = el("p", {}, el("b", {}, isolated(name)), el("small", {}, note));
  return el("li", { class: !face && "is-empty" }, face ?? el("span", { class: "avatar" }), words, controls);
}

/** @param {State} state @param {number} seat @param {Content} [controls] */
export function seatRow(state, seat, controls) {
  const { lobby, players, level } = state;
  const player = players[seat];
  const partner = player.side.filter((each) => each !== seat).map((each) => players[each]);
  const team = partner.flatMap(({ kind, name }) => [
    " · ",
    teamMark(players, seat),
    ...rich(kind === "person" ? t("With {name}") : t("With a bot"), { name: isolated(name) }),
  ]);
  if (player.kind !== "person")
    return row(null, t("Free seat"), [t("{level} bot if empty", { level: levelName(level) }), team]);
  const presence =
    player === ownPlayer(state) ? t("You") : player.connected ? tc("player", "Here") : tc("player", "Away");
  return row(
    avatar(players, seat),
    player.name,
    [seat === lobby?.host && `${tc("player", "Host")} · `, presence, team],
    controls,
  );
}
