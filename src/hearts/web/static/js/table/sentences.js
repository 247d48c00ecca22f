// Sentences about what a seat has done, which the parts of a table share.

import { rich, t, tn } from "../lib/i18n.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Context} from "./context.js" */

/** @param {Context} context @param {number} seat @param {Content} card */
export const whoPlayed = ({ about }, seat, card) =>
  about(seat, t("You played {card}."), t("{name} played {card}."), { card });

/** @param {Context} context @param {number} seat */
export const whoThinks = ({ nameTag }, seat) => rich(t("{name} is thinking…"), { name: nameTag(seat) });

/** @param {Context} context @param {number} seat @param {number} worth */
export function whoTook({ about, hidesPoints }, seat, worth) {
  if (!worth || hidesPoints()) return about(seat, t("You took the trick."), t("{name} took the trick."));
  return about(
    seat,
    tn("You took {count} point.", "You took {count} points.", worth),
    tn("{name} took {count} point.", "{name} took {count} points.", worth),
  );
}

/** @param {Context} context @param {number} seat @param {boolean} isSun */
export function whoShot({ aboutSide }, seat, isSun) {
  if (isSun) return aboutSide(seat, t("You shot the sun!"), t("{name} shot the sun!"));
  return aboutSide(seat, t("You shot the moon!"), t("{name} shot the moon!"));
}

/** @param {Context} context @param {number} seat */
export const whoHasAllPoints = ({ aboutSide }, seat) =>
  aboutSide(
    seat,
    t("The moon lantern is lit. You have all the points so far."),
    t("The moon lantern is lit. {name} has all the points so far."),
  );
