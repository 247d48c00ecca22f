// The Daily Deal's button, and the time until the next one.

import { enterGame, navigate, request } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onPress } from "../lib/notice.js";
import { topDialog } from "../lib/screens.js";
import "./site.js";

/** @import {Daily} from "../lib/types.js" */

const RETRY_MS = 3000;

onPress("#daily", () => enterGame("/api/games", { mode: "daily" }));

const { today, seconds } = find("[data-today]").dataset;
let due = Date.now() + 1000 * Number(seconds);

/** The server says when the day has turned, so a wrong clock or a lost connection can't break the page. */
async function checkForNewDay() {
  /** @type {Daily | undefined} */
  const daily = await request("GET", "/api/daily").catch(() => undefined);
  if (daily?.today === today) due = Date.now() + 1000 * (daily?.seconds_to_next ?? 0);
  else if (daily && !topDialog()) await navigate();
}

async function tick() {
  if (Date.now() >= due && !document.hidden) await checkForNewDay();
  const minutes = Math.max(1, Math.ceil((due - Date.now()) / 60_000));
  const hours = Math.floor(minutes / 60);
  const wait = hours
    ? t("{hours} h {minutes} min", { hours, minutes: minutes % 60 })
    : t("{minutes} min", { minutes });
  for (const countdown of findAll(".countdown")) countdown.textContent = wait;
  setTimeout(tick, due - Date.now() > 0 ? 1000 : RETRY_MS);
}

tick();
