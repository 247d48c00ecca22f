// Sprites and stylesheets. A sprite sheet is copied into the page, since browsers fetch an external one
// again for each new `<use>`, and never retry one that failed.

import { retry, Unreachable } from "./api.js";
import { el, fill } from "./dom.js";
import { LETTERS } from "./letters.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<string, Promise<void>>} */
const sheets = new Map();
/** Sheets that are drawn from another file, which has the same symbols. @type {Map<string, string>} */
const files = new Map();

/** @param {string} sheet */
const fileOf = (sheet) => files.get(sheet) ?? sheet;

/** @param {string} name A file in `art/`, without its ending. */
export const artUrl = (name) => new URL(`../../art/${name}.svg`, import.meta.url).href;

/** Once this resolves, the sheet's sprites need no request. @param {string} sheet */
export function loadSprites(sheet) {
  const file = fileOf(sheet);
  const loading =
    sheets.get(sheet) ??
    retry(() => download(file)).then((text) =>
      file === fileOf(sheet) ? inlineSheet(sheet, text) : undefined,
    );
  sheets.set(sheet, loading);
  return loading;
}

/** Draw a sheet's sprites from this file, those already on the page included. @param {string} sheet @param {string} file */
export function useSpriteFile(sheet, file) {
  if (file === fileOf(sheet)) return;
  files.set(sheet, file);
  if (sheets.delete(sheet)) loadSprites(sheet);
}

/** @param {string} file */
async function download(file) {
  const text = await fetch(artUrl(file))
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text === null) throw new Unreachable();
  return text;
}

/** Load stylesheets on demand. @param {string[]} names */
export function loadStyles(...names) {
  const href = new URL(`../../css/${names}.css`, import.meta.url).href;
  const link = () =>
    new Promise((resolve, reject) => {
      const element = document.head.appendChild(el("link", { rel: "stylesheet", href }));
      element.onload = resolve;
      element.onerror = () => {
        element.remove();
        reject(new Unreachable());
      };
    });
  return retry(link);
}

/** Copy a sheet into the page. Its ids get the sheet's name as a prefix, to keep them unique, and court cards the language's letters. @param {string} sheet @param {string} text */
function inlineSheet(sheet, text) {
  const own = text
    .replace(/ href="#rank-([JQK])"/g, (english, rank) =>
      text.includes(`id="rank-${LETTERS[rank]}"`) ? ` href="#rank-${LETTERS[rank]}"` : english,
    )
    .replace(/ id="| href="#/g, `$&${sheet}-`);
  const root = new DOMParser().parseFromString(own, "image/svg+xml").documentElement;
  document.querySelector(`[data-sheet="${sheet}"]`)?.remove();
  document.body.append(el("div", { class: "unseen", "aria-hidden": "true", "data-sheet": sheet }, root));
  for (const use of document.querySelectorAll(`use[href*="/${sheet}.svg#"]`)) {
    use.setAttribute("href", `#${sheet}-${use.getAttribute("href")?.split("#")[1]}`);
  }
}

/** @param {string} sheet @param {string} id @param {string} className */
export function sprite(sheet, id, className) {
  loadSprites(sheet);
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#${sheet}-${id}`);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, use);
}

/** @param {string} name */
export const icon = (name) => sprite("icons", name, "icon");
