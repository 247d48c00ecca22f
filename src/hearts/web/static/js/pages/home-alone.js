// The parts of the home page that need nobody else, which are all that the device edition has.

import { enterGame, navigate, request } from "../lib/api.js";
import { fill, find } from "../lib/dom.js";
import { initOptions, lastOptions, readOptions, writeOptions } from "../lib/game-form.js";
import { t, tn } from "../lib/i18n.js";
import { onPress, onSubmit } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { levelName } from "../lib/players.js";
import { enterMatch } from "../lib/rated.js";
import "./site.js";

const last = lastOptions();
for (const selector of ["#solo", "#shared form"]) {
  const form = find(selector, HTMLFormElement);
  initOptions(form);
  if (last) writeOptions(form, last);
}

/** The line under Play, which says what it will start. */
function renderChoices() {
  const data = new FormData(find("#solo", HTMLFormElement));
  const level = levelName(String(data.get("level")));
  const values = { level, target: String(data.get("other_target")).trim() || String(data.get("target")) };
  const match = data.has("rated")
    ? t("{level}, rated, to {target}", values)
    : t("{level}, to {target}", values);
  const rules = data.getAll("rules").length;
  fill(
    find("#choices > summary"),
    match,
    rules > 0 && [" · ", tn("{count} house rule", "{count} house rules", rules)],
  );
}

renderChoices();
find("#solo").addEventListener("input", renderChoices);
onSubmit("#solo", (form) => enterMatch("/api/games", { mode: "solo", ...readOptions(form) }));
onPress("#no-lesson", async () => {
  await request("PATCH", "/api/me", { settings: { lesson_seen: true } });
  find("#lesson-offer").remove();
});
onSubmit("#shared form", (form, data) => {
  const players = data.getAll("players").map((name) => String(name).trim() || null);
  return enterGame("/api/games", { mode: "shared", players, ...readOptions(form) });
});

onPress("[data-abandon]", async ({ dataset }) => {
  if (!(await confirmed(t("Remove this game?"), dataset.warning ?? "", t("Remove")))) return;
  await request("POST", `/api/games/${dataset.abandon}/abandon`);
  await navigate();
});
