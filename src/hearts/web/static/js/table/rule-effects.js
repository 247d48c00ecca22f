// Sentences that say how the house rules changed a hand's scores.

import { t } from "../lib/i18n.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {HandEndEvent, State} from "../lib/types.js" */
/** @typedef {Pick<HandEndEvent, "moon" | "sun" | "safe" | "halved">} RuleEffects */

const MOON = 26;
const JACK = -10;

/**
 * The score sheet has only a hand's scores. They sum to the points in the deck unless someone shot the moon.
 * @param {number[]} scores
 * @param {number[]} sides A seat of each.
 * @param {number[]} halved
 * @param {State["rules"]} rules
 * @returns {RuleEffects}
 */
export function effectsOf(scores, sides, halved, rules) {
  const sum = sides.reduce((all, seat) => all + scores[seat], 0) - (rules.jack_of_diamonds ? JACK : 0);
  return {
    moon: sum === MOON ? null : scores.indexOf(Math.min(...scores)),
    sun: sum === 2 * MOON * (sides.length - 1) || sum === -2 * MOON,
    safe: sum < 0 && !rules.moon_subtracts,
    halved,
  };
}

/** What landing on the target adds to a total. @param {Pick<State, "target">} state */
export const halving = ({ target }) => -Math.ceil((target ?? 0) / 2);

/**
 * A sentence for each effect.
 * @param {Pick<import("./context.js").Context, "aboutSide" | "oneASide">} context
 * @param {Pick<State, "target">} state
 * @param {RuleEffects} effects
 * @returns {Content[]}
 */
export function explainEffects({ aboutSide, oneASide }, state, { moon, sun, safe, halved }) {
  const target = state.target ?? 0;
  const size = sun ? 2 * MOON : MOON;
  const parts = { target, half: target + halving(state), size, score: -size };
  const notes = oneASide(halved).map((seat) =>
    aboutSide(
      seat,
      t("You landed on exactly {target}, which is halved to {half}."),
      t("{name} landed on exactly {target}, which is halved to {half}."),
      parts,
    ),
  );
  if (moon === null) return notes;
  if (safe) {
    const yours = t(
      "You scored {score} by the safe moon rule, as adding {size} to the others would have lost the match.",
    );
    const theirs = t(
      "{name} scored {score} by the safe moon rule, as adding {size} to the others would have lost the match.",
    );
    notes.unshift(aboutSide(moon, yours, theirs, parts));
  }
  if (sun) {
    const yours = t("You took all 13 tricks, which doubles the moon to {size}.");
    const theirs = t("{name} took all 13 tricks, which doubles the moon to {size}.");
    notes.unshift(aboutSide(moon, yours, theirs, parts));
  }
  return notes;
}
