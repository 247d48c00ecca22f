import { request } from "../lib/api.js";
import { button, el, find, findAll } from "../lib/dom.js";
import { attempt, onPress, onSubmit } from "../lib/notice.js";
import { confirmed, openPanel } from "../lib/panel.js";
import { share } from "../lib/share.js";
import "./site.js";

const reload = () => location.reload();

onSubmit("#rename form", (_, data) => request("PATCH", "/api/me", { name: data.get("name") }).then(reload));
onSubmit("#transfer form", (_, data) =>
  request("POST", "/api/me/transfer", { code: data.get("code") }).then(reload),
);

find("#prizes").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement)
    attempt(() => request("PATCH", "/api/me", { [target.name]: target.value }))();
});

onPress("#new-code", async () => {
  const { code } = await request("POST", "/api/me/code");
  const advice =
    "Enter it in the Hollow on your other device. Keep it private: it opens your profile until you make a new one.";
  openPanel({
    title: "Your transfer code",
    body: [el("p", { class: "code" }, code), el("p", { class: "aside" }, advice)],
    actions: [button("Copy", () => share("Your transfer code", code), "button primary")],
  });
});

onPress("#delete", async () => {
  const warning = "Your games, ranks, stats and leaderboard places will be erased for good.";
  if (!(await confirmed("Delete your profile?", warning, "Delete everything"))) return;
  await request("DELETE", "/api/me");
  location.assign("/");
});

const picker = find("#hand-file", HTMLInputElement);
find("#open-hand").addEventListener("click", () => picker.click());
picker.addEventListener(
  "change",
  attempt(async () => {
    const [file] = picker.files ?? [];
    // Cleared, so that the same file can be picked again once it is corrected.
    picker.value = "";
    if (file) location.assign(`/hands/${(await request("POST", "/api/hands", file)).token}`);
  }),
);

for (const time of findAll("[data-at]")) {
  const when = new Date(1000 * Number(time.dataset.at));
  time.textContent = when.toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
