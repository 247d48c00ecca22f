// The house rules in force: a sign on the table, and the lines of the rules that apply.

import { icon } from "../lib/art.js";
import { el, fill, find, findAll, srOnly } from "../lib/dom.js";
import { series, t, tc, tn } from "../lib/i18n.js";
import { goalText } from "./score-sheet.js";

/** @param {import("../lib/types.js").State} state */
export function renderRules(state) {
  const { rules, target } = state;
  const { usual } = fill(find("#goal"), goalText(state)).dataset;
  const isUnusual = target && !usual?.split(" ").includes(String(target));
  renderHouseRules(rules, isUnusual ? [tc("match target", "To {target}", { target })] : []);
}

/** @param {Record<string, boolean>} rules @param {string[]} [extraTitles] Listed on the sign before the rules. */
export function renderHouseRules(rules, extraTitles = []) {
  for (const line of findAll("[data-rule]")) {
    const [name, isOn] = (line.dataset.rule ?? "").split("=");
    line.hidden = Boolean(rules[name]) !== (isOn === "on");
  }
  const titles = [
    ...extraTitles,
    ...findAll("[data-rule][data-title]:not([hidden])").map(({ dataset }) => dataset.title ?? ""),
  ];
  fill(
    find("#rules-sign"),
    icon("home"),
    el("span", { class: "briefly" }, tn("{count} rule", "{count} rules", titles.length)),
    srOnly(t("House rules: {rules}", { rules: series(titles) })),
  ).hidden = titles.length === 0;
}
