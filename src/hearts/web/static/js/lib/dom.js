// Building elements. Strings always become text nodes, so a player's name can never become markup.

import { rooted } from "./host.js";
import { lettered } from "./letters.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Content */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null>} [attributes] False and null are left out.
 * @param {Content[]} content
 */
export function el(tag, attributes = {}, ...content) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value !== false && value !== null) element.setAttribute(name, name === "href" ? rooted(text) : text);
  }
  return fill(element, ...content);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  const leaves = content.flat(2).filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : lettered(String(leaf)))));
  return element;
}

/** What each element last showed. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fill an element only if what it shows has changed. Filling is slow for a portrait, and loses the focus.
 * @param {HTMLElement} element
 * @param {unknown} showing
 * @param {() => Content} content
 */
export function redraw(element, showing, content) {
  const key = JSON.stringify(showing);
  if (element.isConnected && drawn.get(element) !== key) fill(element, content());
  drawn.set(element, key);
}

/**
 * An element that the template must contain.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {new () => E} [type]
 * @param {ParentNode} [within]
 * @returns {E}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}.`);
  return /** @type {E} */ (element);
}

/** @param {string} selector @param {ParentNode} [within] */
export function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** A name set apart, so that right-to-left text can't reorder the sentence around it. @param {string} name */
export const isolated = (name) => el("bdi", {}, new Text(name));

/** @param {Content} content */
export const bold = (content) => el("b", {}, content);

/** @param {Content} content */
export const srOnly = (content) => el("span", { class: "unseen" }, content);

/** @param {Content} label @param {() => unknown} action @param {string} [className] */
export function button(label, action, className = "button") {
  const element = el("button", { type: "button", class: className }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values Names without the dashes. */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** A decorative bar, filled from 0 to 1. @param {number} share */
export function meter(share) {
  return setVariables(el("span", { class: "meter" }), { share: Math.max(0, Math.min(1, share)) });
}
