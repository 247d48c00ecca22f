// What each page of the device edition does for its worker.

import { findAll } from "../lib/dom.js";
import { HOME } from "../lib/host.js";
import { isKept, joinProfile } from "./joining.js";
import { order } from "./worker.js";

/** A browser stops a worker after 30 idle seconds, and the next tap would wait for it to start again. */
const WAKE_MS = 20_000;

const workers = navigator.serviceWorker;
const isAtTable = document.querySelector("#table") !== null;

async function attend() {
  if (document.hidden) return;
  await order(workers.controller, "wake");
  // An export would hold up the bots.
  if (isKept(HOME) && !isAtTable && navigator.onLine) await joinProfile(workers.controller);
}

setInterval(attend, WAKE_MS);
addEventListener("online", attend);
document.addEventListener("visibilitychange", attend);
attend();
for (const link of findAll("[data-online]")) {
  link.hidden = !isKept(HOME);
  link.setAttribute("href", "/");
}

workers.addEventListener("controllerchange", () => location.reload());
if (location.pathname === HOME.pathname) {
  workers.ready.then(({ waiting }) => order(waiting, "takeOver"));
  // Some browsers grant this only to an installed app.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist?.();
}
