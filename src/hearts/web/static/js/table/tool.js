import { icon } from "../lib/art.js";
import { button, el } from "../lib/dom.js";

/** A labelled button for the dock, which a hint's or a verdict's offers take over. @param {string} iconName @param {string} label @param {(event?: MouseEvent) => unknown} action */
export const tool = (iconName, label, action) =>
  button([icon(iconName), el("small", {}, label)], action, "tool");
