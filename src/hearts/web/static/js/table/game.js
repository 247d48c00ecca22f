// What the parts of one table share: its element, its clock, its picture and who sits at it.

import { el, isolated } from "../lib/dom.js";
import { avatar, PLACES } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { rich, t } from "../lib/words.js";
import { createClock } from "./clock.js";
import { emptyPicture } from "./picture.js";

/** @import {Content, Leaf} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */
/** @import {Update} from "./source.js" */

/** @param {HTMLElement} element @param {boolean} isPlayed False for a table that is only watched. */
export function createGame(element, isPlayed) {
  let picture = emptyPicture(0);
  const game = {
    element,
    clock: createClock(element),
    get picture() {
      return picture;
    },
    set picture(next) {
      picture = next;
      element.dispatchEvent(new Event("picture"));
    },
    /** Whether the rest of this hand is being played for the viewer. */
    isPlayingOut: false,
    /** The source's latest word, which may be ahead of the picture. @type {Update} */
    update: { players: [], events: [], waiting: [] },

    /**
     * The markup chooses which parts a table has. One that it lacks is drawn off the page.
     * @param {string} selector
     * @returns {HTMLElement}
     */
    find: (selector) => element.querySelector(selector) ?? el("div"),
    /** @param {string} name @returns {HTMLElement} */
    part: (name) => game.find(`[data-part="${name}"]`),

    /** For a player who counts, nothing may tell of the points until the hand is scored. @returns {boolean} */
    hidesPoints: () => isPlayed && settings.hide_points && !picture.isScored,

    /** @param {number} seat @returns {string} */
    placeOf: (seat) => PLACES[(seat - game.picture.viewer + 4) % 4],
    /** @param {number} seat @returns {boolean} */
    isYou: (seat) => seat === game.picture.viewer && Boolean(game.update.isYou),
    /** For a label. A sentence is made by `about`. @param {number} seat @returns {string} */
    nameOf: (seat) => (game.isYou(seat) ? t("You") : game.update.players[seat].name),
    /** @param {number} seat @returns {HTMLElement} */
    nameTag: (seat) => isolated(game.nameOf(seat)),
    /**
     * A sentence about a seat: one for the viewer, and one with a `{name}` for anyone else.
     * @param {number} seat @param {string} yours @param {string} theirs @param {Record<string, Content>} [parts]
     * @returns {Leaf[]}
     */
    about: (seat, yours, theirs, parts) =>
      rich(game.isYou(seat) ? yours : theirs, { ...parts, name: game.nameTag(seat) }),
    /** @param {number} seat @param {Mood} [mood] @returns {HTMLElement} */
    avatarOf: (seat, mood) => avatar(game.update.players, seat, mood),
  };
  return game;
}

/** @typedef {ReturnType<typeof createGame>} Game */
