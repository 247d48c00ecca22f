// The Daily Deal's button, its result to share, and the time until the next one.

import { enterGame } from "../lib/api.js";
import { findAll } from "../lib/dom.js";
import { onPress } from "../lib/notice.js";
import { share } from "../lib/share.js";
import "./site.js";

onPress("#daily", () => enterGame("/api/games", { mode: "daily" }));
onPress("[data-result]", ({ dataset }) => share("Your result", dataset.result ?? ""));

for (const countdown of findAll("[data-seconds]")) {
  const due = Date.now() + 1000 * Number(countdown.dataset.seconds);
  const tick = () => {
    const minutes = Math.max(0, Math.ceil((due - Date.now()) / 60_000));
    const hours = Math.floor(minutes / 60);
    countdown.textContent = `${hours ? `${hours} h ` : ""}${minutes % 60} min`;
  };
  tick();
  setInterval(tick, 10_000);
}
