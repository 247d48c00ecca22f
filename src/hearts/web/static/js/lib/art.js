// Drawings. A sheet of sprites is copied into the page, since browsers fetch an external one again for
// each new `<use>`, and never retry one that failed.

import { persist, Unreachable } from "./api.js";
import { el, fill } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<string, Promise<void>>} */
const sheets = new Map();

/** @param {string} name A file in `art/`, without its ending. */
export const artUrl = (name) => new URL(`../../art/${name}.svg`, import.meta.url).href;

/** Once this resolves, the sheet's sprites need no request. @param {string} sheet */
export function loadSheet(sheet) {
  const loading = sheets.get(sheet) ?? persist(() => download(sheet)).then((text) => adopt(sheet, text));
  sheets.set(sheet, loading);
  return loading;
}

/** @param {string} sheet */
async function download(sheet) {
  const text = await fetch(artUrl(sheet))
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text === null) throw new Unreachable();
  return text;
}

/** Ids get the sheet's name in front, so that they can't meet the page's own. @param {string} sheet @param {string} text */
function adopt(sheet, text) {
  const own = text.replace(/ id="| href="#/g, `$&${sheet}-`);
  const root = new DOMParser().parseFromString(own, "image/svg+xml").documentElement;
  document.body.append(el("div", { class: "unseen", "aria-hidden": "true" }, root));
  for (const use of document.querySelectorAll(`use[href*="/${sheet}.svg#"]`)) {
    use.setAttribute("href", `#${sheet}-${use.getAttribute("href")?.split("#")[1]}`);
  }
}

/** @param {string} sheet @param {string} id @param {string} className */
export function sprite(sheet, id, className) {
  loadSheet(sheet);
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#${sheet}-${id}`);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, use);
}

/** @param {string} name */
export const icon = (name) => sprite("icons", name, "icon");
