import { navigate, request } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { notify, onPress, onSubmit } from "../lib/notice.js";
import { confirmed, openPanel } from "../lib/panel.js";
import { share } from "../lib/share.js";
import "./profile-import.js";
import "./site.js";

onSubmit("#rename form", async (_, data) => {
  await request("PATCH", "/api/me", { name: data.get("name") });
  await navigate();
});
onSubmit("#transfer form", async (_, data) => {
  await request("POST", "/api/me/transfer", { code: data.get("code") });
  await navigate("/hollow?welcome");
});

onPress("#new-code", async () => {
  const { code } = await request("POST", "/api/me/code");
  const advice = t(
    "Enter it under Profile, in the Hollow on your other device. Keep it private: it opens your profile until you make a new one.",
  );
  openPanel({
    title: t("Your transfer code"),
    body: [el("p", { class: "code" }, code), el("p", { class: "aside" }, advice)],
    actions: [button(t("Copy"), () => share(t("Your transfer code"), code), "button primary")],
  });
});

onPress("#sign-out-others", async () => {
  const warning = t("Only this device will open your profile, and your transfer code will stop working.");
  if (!(await confirmed(t("Sign out other devices?"), warning, t("Sign them out")))) return;
  // This device gets its own cookie first, so that it stays signed in even if the next answer is lost.
  await request("POST", "/api/me/device");
  await request("POST", "/api/me/sign-out-others");
  notify(t("Only this device is signed in now."));
});

onPress("#delete", async () => {
  const warning = t("Your games, ranks, stats and scores will be erased for good.");
  if (!(await confirmed(t("Delete your profile?"), warning, t("Delete everything")))) return;
  await request("DELETE", "/api/me");
  /** A listener adds what it is erasing. @type {Promise<unknown>[]} */
  const erasing = [];
  dispatchEvent(new CustomEvent("profile-deleted", { detail: erasing }));
  await Promise.all(erasing);
  await navigate("/");
});
