// A match's first hint or undo makes it assisted, so the player is asked first.

import { ON_DEVICE } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { confirmed } from "../lib/panel.js";

const COST = ON_DEVICE
  ? t("This match will be marked as assisted. It still earns XP, but a win won't count towards a card back.")
  : t(
      "This match will be marked as assisted. It still earns XP, but no place on the leaderboard, and a win won't count towards a card back.",
    );

/** @param {import("../lib/types.js").State} state @param {string} question @param {string} verb */
export const acceptsHelp = async ({ traits, assisted }, question, verb) =>
  assisted || !traits.scored || confirmed(question, COST, verb, "primary");
