// The house rules in force: a sign on the table, and the lines of the rules that apply.

import { icon } from "../lib/art.js";
import { el, fill, find, findAll, unseen } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";
import { aim } from "./sheet.js";

/** @param {import("../lib/types.js").State} state */
export function renderRules(state) {
  const { rules, target } = state;
  const { usual } = fill(find("#goal"), aim(state)).dataset;
  renderHouseRules(rules, target && !usual?.split(" ").includes(String(target)) ? [`To ${target}`] : []);
}

/** @param {Record<string, boolean>} rules @param {string[]} [twists] What else the sign lists, first. */
export function renderHouseRules(rules, twists = []) {
  for (const line of findAll("[data-rule]")) {
    const [name, isOn] = (line.dataset.rule ?? "").split("=");
    line.hidden = Boolean(rules[name]) !== (isOn === "on");
  }
  const titles = Object.keys(rules).flatMap((name) =>
    rules[name] ? [capitalised(name.replaceAll("_", " "))] : [],
  );
  titles.unshift(...twists);
  fill(
    find("#rules-sign"),
    icon("home"),
    el("span", { class: "briefly" }, counted(titles.length, { one: "rule", other: "rules" })),
    unseen(`House rules: ${titles.join(", ")}`),
  ).hidden = titles.length === 0;
}
