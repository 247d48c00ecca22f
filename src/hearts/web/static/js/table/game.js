// The one game on this page, shared by everything that draws it.

import { find, isolated } from "../lib/dom.js";
import { avatar, PLACES } from "../lib/players.js";
import { emptyPicture } from "./picture.js";

/** @import {Mood} from "../lib/players.js" */
/** @import {State} from "../lib/types.js" */

const { id, mode } = find("#table").dataset;

export const game = {
  id,
  path: `/api/games/${id}`,
  /** Several people take turns with this device. */
  isShared: mode === "shared",
  /** The newest state from the server. Nothing is drawn before the first one. */
  state: /** @type {State} */ ({}),
  /** The seat drawn at the bottom. */
  viewer: 0,
  picture: emptyPicture(),
};

/** @param {number} seat */
export const placeOf = (seat) => PLACES[(seat - game.viewer + 4) % 4];

/** @param {number} seat */
export const isYou = (seat) => seat === game.viewer && !game.isShared;

/** @param {number} seat */
export const nameOf = (seat) => (isYou(seat) ? "You" : game.state.players[seat].name);

/** @param {number} seat */
export const nameTag = (seat) => isolated(nameOf(seat));

/** @param {number} seat @param {Mood} [mood] */
export const avatarOf = (seat, mood) => avatar(game.state.players, seat, mood);

/** @param {number} handNumber */
export function reviewLink(handNumber) {
  return `/games/${game.id}/hands/${handNumber}${game.isShared ? `?seat=${game.viewer}` : ""}`;
}
