import { COACH_TIMEOUT_MS, isFailure, request, retry } from "./api.js";
import { el, fill } from "./dom.js";
import { formatNumber, rich, t } from "./i18n.js";

/** @import {Par} from "./types.js" */

/** Say what Master scored on a day, once it has played. @param {HTMLElement} line @param {string} day */
export function showPar(line, day) {
  fill(line, t("Master is playing your cards…"));
  retry(() => request("GET", `/api/daily/${day}/par`, undefined, COACH_TIMEOUT_MS)).then(
    (/** @type {Par} */ { score }) => {
      const link = el("a", { href: `/daily/${day}/par/1` }, t("See its hands"));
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
