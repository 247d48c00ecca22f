import { COACH_TIMEOUT_MS, isFailure, request, retry } from "./api.js";
import { el, fill } from "./dom.js";
import { formatNumber, rich, t } from "./i18n.js";

/** @import {Par} from "./types.js" */

/** Say what Master scored in a challenge, once it has played. @param {HTMLElement} line @param {string} challenge */
export function showPar(line, challenge) {
  fill(line, t("Master is playing your cards…"));
  retry(() => request("GET", `/api/challenges/${challenge}/par`, undefined, COACH_TIMEOUT_MS)).then(
    (/** @type {Par} */ { score }) => {
      const link = el("a", { href: `/challenges/${challenge}/par/1` }, t("See its hands"));
      const points = el("b", {}, formatNumber(score));
      fill(line, rich(t("Master scored {points} with your cards."), { points }), " ", link);
    },
    (error) => {
      if (!isFailure(error)) throw error;
      fill(line, error.message);
    },
  );
  return line;
}
