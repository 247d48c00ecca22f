// On a hosted site: whether its device edition is kept here, and having the games played there join the profile.

import { LANGUAGE, t, tn } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { order } from "./worker.js";

/** Set by the site's settings. Another site may share the origin, so it names the edition. @param {URL} folder */
export const keptKey = (folder) => `hearts-kept ${folder.pathname}`;

/** @param {URL} folder */
export const isKept = (folder) => keptKey(folder) in localStorage;

/** Each refusal is told once on a page. */
const told = new Set();

/** Resolves to whether the profile now has every finished hand. @param {ServiceWorker | null | undefined} worker */
export async function joinProfile(worker) {
  const outcome = await order(worker, "join", LANGUAGE);
  if (!outcome) return outcome === null;
  const { hands, detail } = outcome;
  if (hands)
    notify(
      tn(
        "{count} hand that you played offline has joined your profile.",
        "{count} hands that you played offline have joined your profile.",
        hands,
      ),
    );
  if (detail && !told.has(detail))
    notify(t("Your offline games haven't joined your profile yet. {cause}", { cause: detail }));
  told.add(detail);
  return !detail;
}
