import { enterGame, navigate, request } from "../lib/api.js";
import { makeChallenge } from "../lib/challenges.js";
import { find } from "../lib/dom.js";
import { lastOptions } from "../lib/game-form.js";
import { onPress, onSubmit } from "../lib/notice.js";
import "./daily.js";
import "./home-alone.js";

onPress("#people", () => enterGame("/api/games", { mode: "public" }));
onSubmit("#host", (_, data) => {
  const { target, rules } = lastOptions() ?? {};
  return enterGame("/api/games", { mode: "friends", name: data.get("name"), target, rules });
});
find("#join").addEventListener("formdata", ({ formData }) =>
  formData.set("name", find("#host input", HTMLInputElement).value),
);
onSubmit("#make", (_, data) =>
  makeChallenge({
    hands: Number(data.get("hands")),
    level: data.get("level"),
    rules: Object.fromEntries(data.getAll("rules").map((name) => [name, true])),
    closes_at: data.get("closes") ? Date.parse(String(data.get("closes"))) / 1000 : null,
  }),
);

onPress("[data-forgets]", async ({ dataset }) => {
  await request("DELETE", `/api/challenges/${dataset.forgets}/seen`);
  await navigate();
});
