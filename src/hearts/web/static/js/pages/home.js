import { enterGame, leave, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { onPress, onSubmit } from "../lib/notice.js";
import { readOptions, writeOptions } from "../lib/options.js";
import { confirmed } from "../lib/panel.js";
import "./daily.js";

const REMEMBERED = "hearts-solo";

// The last level and length are a convenience, so it doesn't matter if storage is refused or purged.
try {
  const form = find("#solo", HTMLFormElement);
  const last = JSON.parse(localStorage.getItem(REMEMBERED) ?? "null");
  if (last) writeOptions(form, { ...last, rules: {} });
  form.addEventListener("change", () => localStorage.setItem(REMEMBERED, JSON.stringify(readOptions(form))));
} catch {}

onSubmit("#solo", (form) => enterGame("/api/games", { mode: "solo", ...readOptions(form) }));
onSubmit("#host", (_, data) => enterGame("/api/games", { mode: "friends", name: data.get("name") }));
find("#join").addEventListener("formdata", ({ formData }) =>
  formData.set("name", find("#host input", HTMLInputElement).value),
);
onSubmit("#shared form", (form, data) => {
  const players = data.getAll("players").filter((name) => String(name).trim());
  return enterGame("/api/games", { mode: "shared", players, ...readOptions(form) });
});

onPress("[data-abandon]", async ({ dataset }) => {
  if (!(await confirmed("Remove this game?", "It will leave your list unfinished.", "Remove"))) return;
  await request("POST", `/api/games/${dataset.abandon}/abandon`);
  await leave();
});
