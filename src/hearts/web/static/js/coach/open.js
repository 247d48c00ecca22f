// A table with all four hands face up, and the row of buttons that steps through it.

import { artUrl, icon } from "../lib/art.js";
import { cardName } from "../lib/cards.js";
import { button, el, fill, find, isolated, unseen } from "../lib/dom.js";
import { PLACES } from "../lib/players.js";
import { inPoints } from "../lib/words.js";
import { createTable } from "../table/table.js";
import { eventsUntil } from "./moments.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Source, Update} from "../table/source.js" */
/** @import {Moment, Script} from "./moments.js" */

/** @param {string} place */
function openHand(place) {
  const parts = ["seat-face", "seat-name", "chip"].map((part) => el("span", { class: part }));
  return el(
    "div",
    { class: `seat ${place}` },
    el("p", { class: "who" }, parts),
    el("div", { class: "held" }),
  );
}

/** @param {Source["caughtUp"]} [caughtUp] */
export function createOpenTable(caughtUp) {
  const stump = artUrl(`scenes/${find("[data-scene]").dataset.scene}/table`);
  const trick = el(
    "div",
    { class: "trick", role: "group", "aria-label": "This trick" },
    el("img", { class: "stump", src: stump, alt: "" }),
    PLACES.map((place) => el("div", { class: `slot ${place}` })),
  );
  const element = el("div", { class: "open-table" }, el("div", {}, trick, PLACES.map(openHand)));
  const caption = el("p", { class: "moment" });
  /** @type {(update: Update) => void} */
  let show;
  createTable(element, {
    start: (listener) => {
      show = listener;
    },
    caughtUp,
  });

  return {
    element,
    caption,
    /**
     * @param {Script} script
     * @param {Moment} moment
     * @param {{marks?: Update["marks"], from?: Moment}} options The card played at `from` flies to the table.
     */
    draw(script, moment, { marks, from }) {
      const { seat: viewer, players, isYou, plays } = script;
      const past = [...eventsUntil(script, moment)];
      const isFlown = from?.kind === "turn" && moment.kind === "turn";
      show({
        players,
        isYou,
        restart: { viewer, past: isFlown ? past.slice(0, -1) : past },
        events: isFlown ? past.slice(-1) : [],
        waiting: moment.kind === "turn" ? [plays[moment.at][0]] : [],
        keepsTrick: moment.kind === "taken",
        marks,
      });
      const [title, detail] = describe(script, moment);
      fill(caption, el("b", {}, `${title} `), el("small", {}, detail));
    },
  };
}

/** @param {Script} script @param {Moment} moment @returns {[title: string, detail: Content]} */
function describe({ seat: viewer, players, isYou, plays, tricks, passing }, { kind, at }) {
  if (kind === "pass") return ["The pass", `Three cards go ${passing}`];
  if (kind === "end") return ["The end", at < 52 ? "No score can change now" : "All cards are played"];
  const name = (/** @type {number} */ seat) =>
    isolated(isYou && seat === viewer ? "You" : players[seat].name);
  const last =
    (at % 4 > 0 || kind === "taken") && unseen(`. The last card was the ${cardName(plays[at - 1][1])}.`);
  if (kind === "turn")
    return [`Trick ${Math.floor(at / 4) + 1}`, [name(plays[at][0]), at % 4 ? " to play" : " to lead", last]];
  const { winner, worth } = tricks[at / 4 - 1];
  return [`Trick ${at / 4}`, [name(winner), ` took ${worth ? inPoints(worth) : "it"}`, last]];
}

/** @param {string} picture @param {string} label @param {() => unknown} action */
export function stepper(picture, label, action) {
  return Object.assign(button(icon(picture), action, "tool"), { ariaLabel: label, title: label });
}
