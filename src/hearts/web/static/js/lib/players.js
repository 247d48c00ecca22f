import { sprite } from "./art.js";
import { el } from "./dom.js";
import { tc } from "./i18n.js";

/** @typedef {Pick<import("./types.js").Player, "name" | "character"> & {side?: number[]}} Player */
/** @typedef {"idle" | "thinking" | "pleased" | "stung"} Mood */

export const SEATS = [0, 1, 2, 3];

/** Where each seat is drawn, clockwise from the viewer. */
export const PLACES = ["south", "west", "north", "east"];

const COLOUR_OWNERS = [null, "fennel", "olwen", "pip"];

/** @type {Record<string, string | undefined>} */
const LEVEL_NAMES = {
  easy: tc("level", "Easy"),
  medium: tc("level", "Medium"),
  hard: tc("level", "Hard"),
  expert: tc("level", "Expert"),
  master: tc("level", "Master"),
};

/** The bot that goes by this name, if one does. @param {string} name */
export const characterCalled = (name) =>
  /** @type {Player["character"]} */ (COLOUR_OWNERS.find((each) => each === name.toLowerCase()) ?? null);

/** An outside engine's name is shown as it is. @param {string} level */
export const levelName = (level) => LEVEL_NAMES[level] ?? level;

/** Each bot character has a fixed colour. A person gets their seat's, or colour 0 if a character has that one. @param {Player[]} players @param {number} seat */
export function colourOf(players, seat) {
  const { character } = players[seat];
  if (character) return COLOUR_OWNERS.indexOf(character);
  return players.some((player) => player.character === COLOUR_OWNERS[seat]) ? 0 : seat;
}

/** The seats that score together with this one, itself included. @param {Player[]} players @param {number} seat */
export const sideOf = (players, seat) => players[seat].side ?? [seat];

/** A shape that partners share, so that teams are told apart without colour. @param {Player[]} players @param {number} seat */
export function teamMark(players, seat) {
  const side = sideOf(players, seat);
  return side.length > 1 && el("span", { class: `team team-${side[0]}` });
}

/** @param {Player[]} players @param {number} seat @param {Mood} [mood] */
export function avatar(players, seat, mood = "idle") {
  const { character } = players[seat];
  const colour = colourOf(players, seat);
  const portrait = sprite("cast", character ? `${character}-${mood}` : `guest-${colour}`, "portrait");
  return el("span", { class: `avatar colour-${colour}` }, portrait);
}
