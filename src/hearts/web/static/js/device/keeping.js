// A hosted site's setting "Keep on this device", which installs its device edition for when there is no signal.

import { Refusal, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { notify, userAction } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { joinProfile, keptKey } from "./joining.js";
import { install, order } from "./worker.js";

const section = find("#keeping");
const toggle = find("#keeping input", HTMLInputElement);
const folder = new URL(section.dataset.folder ?? "", location.href);

async function registration() {
  const found = await navigator.serviceWorker.getRegistration(folder);
  return found?.scope === folder.href ? found : undefined;
}

async function keep() {
  const { name, settings } = await request("GET", "/api/me");
  await install(folder, find("#installing"));
  await order((await registration())?.active, "adopt", { name, settings });
  await showWhetherKept();
  notify(t("The game now opens on this device with no signal."));
}

async function giveUp() {
  const warning = t(
    "The hands that you finished offline stay in your profile. An unfinished match can't go on.",
  );
  if (!(await confirmed(t("Remove the game from this device?"), warning, t("Remove")))) return;
  const worker = (await registration())?.active;
  if (worker && !(await joinProfile(worker)))
    throw new Refusal(t("Your offline games haven't joined your profile yet, so nothing was removed."), 503);
  await erase();
}

/** The edition, and all that was played in it. */
async function erase() {
  delete localStorage[keptKey(folder)];
  await (await registration())?.unregister();
  for (const name of await caches.keys()) if (name.startsWith(`${folder} `)) await caches.delete(name);
  indexedDB.deleteDatabase(folder.href);
}

async function attend() {
  const found = await registration();
  if (!found?.active) return;
  await joinProfile(found.active);
  await found.update().catch(() => "There is no signal.");
}

/** The edition may also have been installed by a visit to its own address. */
async function showWhetherKept() {
  toggle.checked = Boolean((await registration())?.active);
  if (toggle.checked) localStorage[keptKey(folder)] = "yes";
}

// Over plain http, browsers have no service workers.
if (navigator.serviceWorker) {
  section.hidden = false;
  showWhetherKept();
  const change = userAction(() => (toggle.checked ? keep() : giveUp()));
  toggle.addEventListener("click", (event) => toggle.ariaBusy && event.preventDefault());
  toggle.addEventListener("change", async (event) => {
    await change(event);
    await showWhetherKept();
  });
  // Left on the device, a deleted profile's games would join the next one.
  addEventListener("profile-deleted", (event) => /** @type {CustomEvent} */ (event).detail.push(erase()));
  if (!document.querySelector("#table")) {
    addEventListener("online", attend);
    attend();
  }
}
