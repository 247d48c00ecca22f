// A page's side of the device edition's service worker: installing it, and giving it orders.

import { Refusal } from "../lib/api.js";
import { el, fill, meter, setVariables } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** Those of `hearts/device/troubles.py` that can stop an installation. @type {Record<string, string>} */
const TROUBLES = {
  full: t("This device has no room left for the game to save. Free some space, and try again."),
  refused: t(
    "This browser won't let the game save. Allow this site to store data, or leave private browsing.",
  ),
  download: t("The download didn't finish. Check your connection, and try again."),
  failed: t("The game couldn't start in this browser. Update it, or close some tabs, and try again."),
};

/** @param {string} trouble */
const refusal = (trouble) => new Refusal(TROUBLES[trouble], 503);

/**
 * Resolves once the edition works offline. Meanwhile it shows a progress bar.
 * @param {URL} folder The edition's address.
 * @param {HTMLElement} place For the bar.
 */
export async function install(folder, place) {
  if (!isSecureContext) throw new Refusal(t("The game can be kept only from an https address."), 503);
  if (!navigator.serviceWorker) throw refusal("refused");
  const label = t("Getting ready to play offline…");
  const bar = meter(0);
  const progress = el("div", { role: "progressbar", "aria-label": label, "aria-valuenow": 0 }, bar);
  fill(place, el("small", { "aria-hidden": "true" }, label), progress);

  const news = new BroadcastChannel(folder.href);
  try {
    await new Promise((resolve, reject) => {
      news.onmessage = ({ data }) => {
        if (data.trouble) reject(refusal(data.trouble));
        if (!data.progress) return;
        setVariables(bar, { share: data.progress });
        progress.ariaValueNow = String(Math.round(100 * data.progress));
      };
      register(folder).then(resolve, reject);
    });
  } finally {
    news.close();
    fill(place);
  }
  // Without this, a browser that is short of space may clear the games. It decides for itself, or asks.
  navigator.storage?.persist();
}

/** @param {URL} folder */
async function register(folder) {
  const script = new URL("sw.js", folder);
  const { active, waiting, installing } = await navigator.serviceWorker
    .register(script, { type: "module", updateViaCache: "none" })
    .catch(async ({ name }) => {
      if (name !== "TypeError") throw refusal("refused");
      // Either the scripts didn't come, or this browser can't run them.
      const response = await fetch(script, { cache: "no-store" }).catch(() => undefined);
      throw refusal(response?.ok ? "failed" : "download");
    });
  const worker = active ?? waiting ?? installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  // A worker that fails says why first. One that says nothing was stopped for taking too long.
  if (worker?.state !== "activated") throw refusal("download");
}

/**
 * The worker's `orders` lists them. One that fails gives undefined.
 * @param {ServiceWorker | null | undefined} worker
 * @param {"wake" | "takeOver" | "adopt" | "join"} name
 * @param {unknown} [detail]
 * @returns {Promise<any>}
 */
export function order(worker, name, detail) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    if (worker) worker.postMessage({ order: name, detail }, [port2]);
    else resolve(undefined);
  });
}
