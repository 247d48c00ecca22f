// What each page of the device edition does for its worker.

import { Refusal } from "../lib/api.js";
import { el, findAll } from "../lib/dom.js";
import { HOME } from "../lib/host.js";
import { LANGUAGE } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { isKept, joinProfile } from "./joining.js";
import { order } from "./worker.js";

/** A browser stops a worker after 30 idle seconds, and the next tap would wait for it to start again. */
const WAKE_MS = 20_000;
const QUIET_MS = 700;

const workers = navigator.serviceWorker;
const isAtTable = document.querySelector("#table") !== null;

/** Chromium changes workers when the old one has nothing to do. If a request follows at once, it waits for minutes. @param {() => unknown} action */
function whenQuiet(action) {
  let timer = setTimeout(run, QUIET_MS);
  const requests = new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(run, QUIET_MS);
  });
  requests.observe({ type: "resource" });

  function run() {
    requests.disconnect();
    action();
  }
}

async function attend() {
  if (document.hidden) return;
  await order(workers.controller, "wake");
  // An export would hold up the bots.
  if (!isKept(HOME) || isAtTable) return;
  const health = await fetch("/healthz").catch(() => undefined);
  for (const link of findAll("#away a")) Object.assign(link, { href: "/", hidden: !health?.ok });
  if (health?.ok) await joinProfile(workers.controller);
}

setInterval(attend, WAKE_MS);
addEventListener("online", attend);
document.addEventListener("visibilitychange", attend);
attend();
for (const note of findAll("#away")) note.hidden = !isKept(HOME);

// A browser would ask the static host for these files, and not the worker.
onPress("a[download]", async (link) => {
  const response = await fetch(link.getAttribute("href") ?? "", { headers: { "Accept-Language": LANGUAGE } });
  if (!response.ok) throw new Refusal((await response.json()).detail, response.status);
  const [, name] = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/) ?? [];
  el("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
});

workers.addEventListener("controllerchange", () => location.reload());
if (location.pathname === HOME.pathname) {
  whenQuiet(async () => order((await workers.ready).waiting, "takeOver"));
  // Some browsers grant this only to an installed app.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
}
