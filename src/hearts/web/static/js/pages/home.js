import { enterGame, navigate, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { initOptions, lastOptions, readOptions, writeOptions } from "../lib/game-form.js";
import { t } from "../lib/i18n.js";
import { onPress, onSubmit } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { enterMatch } from "../lib/rated.js";
import "./daily.js";

const last = lastOptions();
for (const selector of ["#solo", "#shared form"]) {
  const form = find(selector, HTMLFormElement);
  initOptions(form);
  if (last) writeOptions(form, last);
}

onSubmit("#solo", (form) => enterMatch("/api/games", { mode: "solo", ...readOptions(form) }));
onPress("#people", () => enterGame("/api/games", { mode: "public" }));
onPress("#no-lesson", async () => {
  await request("PATCH", "/api/me", { settings: { lesson_seen: true } });
  find("#lesson-offer").remove();
});
onSubmit("#host", (_, data) => {
  const { target, rules } = lastOptions() ?? {};
  return enterGame("/api/games", { mode: "friends", name: data.get("name"), target, rules });
});
find("#join").addEventListener("formdata", ({ formData }) =>
  formData.set("name", find("#host input", HTMLInputElement).value),
);
onSubmit("#shared form", (form, data) => {
  const players = data.getAll("players").map((name) => String(name).trim() || null);
  return enterGame("/api/games", { mode: "shared", players, ...readOptions(form) });
});

onPress("[data-abandon]", async ({ dataset }) => {
  if (!(await confirmed(t("Remove this game?"), dataset.warning ?? "", t("Remove")))) return;
  await request("POST", `/api/games/${dataset.abandon}/abandon`);
  await navigate();
});
