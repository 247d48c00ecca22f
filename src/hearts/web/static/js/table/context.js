// What the parts of one table share: its element, timeline, model and players.

import { el, isolated } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { avatar, PLACES, SEATS, sideOf } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { emptyModel } from "./model.js";
import { createTimeline } from "./timeline.js";

/** @import {Content, Leaf} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */
/** @import {Update} from "./source.js" */

/** @param {HTMLElement} element @param {boolean} isInteractive False for a table that is only watched. */
export function createContext(element, isInteractive) {
  let model = emptyModel(0);
  const context = {
    element,
    timeline: createTimeline(element),
    get model() {
      return model;
    },
    set model(next) {
      model = next;
      element.dispatchEvent(new Event("model"));
    },
    /** Whether the rest of this hand is being played for the viewer. */
    isPlayingOut: false,
    /** The source's latest update, which may be ahead of the model. @type {Update} */
    update: { players: [], events: [], waiting: [] },

    /**
     * Every part is optional. A missing one gives a detached element, so drawing it does nothing.
     * @param {string} selector
     * @returns {HTMLElement}
     */
    find: (selector) => element.querySelector(selector) ?? el("div"),
    /** @param {string} name @returns {HTMLElement} */
    part: (name) => context.find(`[data-part="${name}"]`),

    /** With the "hide points" setting, no points are shown until the hand is scored. @returns {boolean} */
    hidesPoints: () => isInteractive && settings.hide_points && !model.isScored,

    /** @param {number} seat @returns {string} */
    placeOf: (seat) => PLACES[(seat - context.model.viewer + 4) % 4],
    /** @param {number} seat @returns {boolean} */
    isYou: (seat) => seat === context.model.viewer && Boolean(context.update.isYou),
    /** A seat's name, for a label. For a sentence, use `about`. @param {number} seat @returns {string} */
    nameOf: (seat) => (context.isYou(seat) ? t("You") : context.update.players[seat].name),
    /** @param {number} seat @returns {HTMLElement} */
    nameTag: (seat) => isolated(context.nameOf(seat)),
    /**
     * A sentence about a seat: one for the viewer, and one with a `{name}` for anyone else.
     * @param {number} seat @param {string} yours @param {string} theirs @param {Record<string, Content>} [parts]
     * @returns {Leaf[]}
     */
    about: (seat, yours, theirs, parts) =>
      rich(context.isYou(seat) ? yours : theirs, { ...parts, name: context.nameTag(seat) }),
    /** @param {number} seat @returns {number[]} Its side, from the viewer clockwise. */
    sideOf: (seat) =>
      context.fromViewer().filter((each) => sideOf(context.update.players, seat).includes(each)),
    /** @returns {number[]} */
    fromViewer: () => SEATS.map((step) => (context.model.viewer + step) % 4),
    /** Those of these seats that stand for their sides. @param {number[]} seats @returns {number[]} */
    oneASide: (seats) => seats.filter((seat) => context.sideOf(seat)[0] === seat),
    /**
     * As `about`, for what a whole side did. A team takes the place of `{name}`, which must be the subject.
     * @param {number} seat @param {string} yours @param {string} theirs @param {Record<string, Content>} [parts]
     * @returns {Leaf[]}
     */
    aboutSide(seat, yours, theirs, parts) {
      const [first, partner] = context.sideOf(seat);
      if (partner === undefined) return context.about(seat, yours, theirs, parts);
      // Translators: Both begin a sentence, as its subject.
      const name = context.about(first, t("Your team"), t("{name}’s team"));
      return rich(theirs, { ...parts, name });
    },
    /** @param {number} seat @param {Mood} [mood] @returns {HTMLElement} */
    avatarOf: (seat, mood) => avatar(context.update.players, seat, mood),
  };
  return context;
}

/** @typedef {ReturnType<typeof createContext>} Context */
