import { enterGame, navigate, request } from "../lib/api.js";
import { find, isolated } from "../lib/dom.js";
import { rich, t } from "../lib/i18n.js";
import { onPress, onSubmit, userAction } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { share } from "../lib/share.js";
import "./site.js";
import { addPar, follow, refresh } from "./standings.js";

const { id } = find("#challenge").dataset;
const path = `/api/challenges/${id}`;

/** If this fails, the home page only goes on listing results that have been seen. */
const noteSeen = () => request("POST", `${path}/seen`).catch(() => {});
const noted = noteSeen();

onSubmit("#enter", async (form) => {
  const { value: name, defaultValue } = find("input", HTMLInputElement, form);
  await noted;
  if (name !== defaultValue) await request("PATCH", "/api/me", { name });
  await enterGame("/api/games", { mode: "challenge", challenge: id });
});
onPress("[data-invites]", () => share(t("Invite your friends"), find(".table-link").textContent ?? ""));
onPress("#close", async () => {
  const warning = t("Nobody can begin it after that, and whoever hasn't finished won't count.");
  if (!(await confirmed(t("Close this challenge?"), warning, t("Close it now")))) return;
  await request("POST", `${path}/close`);
  await navigate();
});
onPress("#edit", async (edit) => {
  edit.ariaPressed = String(find("#standings").classList.toggle("is-editing"));
  find("#standings").scrollIntoView();
});

/** @type {DOMStringMap} */
let entry;
const remove = userAction(async () => {
  const title = rich(t("Remove {name}?"), { name: isolated(entry.name ?? "") });
  if (
    !(await confirmed(title, t("Their entry leaves the standings, and they get no second try."), t("Remove")))
  )
    return;
  await request("DELETE", `${path}/entries/${entry.removes}`);
  await refresh();
});
find("#standings").addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("[data-removes]");
  if (!(pressed instanceof HTMLElement)) return;
  entry = pressed.dataset;
  remove();
});

addPar();
follow(noteSeen);
