// A table with all four hands face up, and the row of buttons that steps through it.

import { artUrl, icon } from "../lib/art.js";
import { theCard } from "../lib/card-names.js";
import { button, el, fill, find, isolated, srOnly } from "../lib/dom.js";
import { rich, t, tn } from "../lib/i18n.js";
import { PLACES } from "../lib/players.js";
import { createTable } from "../table/table.js";
import { eventsUntil } from "./frames.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Source, Update} from "../table/source.js" */
/** @import {Frame, FullHand} from "./frames.js" */

/** @type {Record<string, string>} */
const PASSES = {
  left: t("Three cards go left"),
  right: t("Three cards go right"),
  across: t("Three cards go across"),
};

/** @param {string} place */
function faceUpSeat(place) {
  const parts = ["seat-face", "seat-name", "chip"].map((part) => el("span", { class: part }));
  return el(
    "div",
    { class: `seat ${place}` },
    el("p", { class: "who" }, parts),
    el("div", { class: place === "south" ? "held" : "diagram" }),
  );
}

/** @param {Source["caughtUp"]} [caughtUp] */
export function createFaceUpTable(caughtUp) {
  const tableArt = artUrl(`scenes/${find("[data-scene]").dataset.scene}/table`);
  const trick = el(
    "div",
    { class: "trick", role: "group", "aria-label": t("This trick") },
    el("img", { class: "stump", src: tableArt, alt: "" }),
    PLACES.map((place) => el("div", { class: `slot ${place}` })),
  );
  const element = el("div", { class: "open-table" }, el("div", {}, trick, PLACES.map(faceUpSeat)));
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
     * @param {FullHand} hand
     * @param {Frame} frame
     * @param {{marks?: Update["marks"], from?: Frame, caption?: [string, Content]}} options The card played at `from` flies to the table.
     */
    draw(hand, frame, { marks, from, caption: given }) {
      const { seat: viewer, players, isYou, plays, unknown } = hand;
      const turn = turnAt(hand, frame);
      const past = [...eventsUntil(hand, frame)];
      const isFlown = from?.kind === "turn" && frame.kind === "turn";
      show({
        players,
        isYou,
        restart: { viewer, past: isFlown ? past.slice(0, -1) : past },
        events: isFlown ? past.slice(-1) : [],
        waiting: turn === undefined ? [] : [turn],
        keepsTrick: frame.kind === "taken" || (frame.kind === "turn" && frame.at === plays.length),
        unknown,
        marks,
      });
      const [title, detail] = given ?? describe(hand, frame, turn);
      fill(caption, el("b", {}, `${title} `), el("small", {}, detail));
    },
  };
}

/** @param {FullHand} hand @param {Frame} frame @returns {number | undefined} */
const turnAt = ({ plays, next }, { kind, at }) => (kind === "turn" ? (plays[at]?.[0] ?? next) : undefined);

/** @param {FullHand} hand @param {Frame} frame @param {number | undefined} seat To play. @returns {[title: string, detail: Content]} */
function describe({ seat: viewer, players, isYou, plays, tricks, passing }, { kind, at }, seat) {
  if (kind === "pass") return [t("The pass"), PASSES[passing]];
  if (kind === "end")
    return [t("The end"), at < 52 ? t("No score can change now") : t("All cards are played")];
  /** @param {number} who @param {string} yours @param {string} theirs */
  const about = (who, yours, theirs) =>
    isYou && who === viewer ? yours : rich(theirs, { name: isolated(players[who].name) });
  const card = (at % 4 > 0 || kind === "taken") && theCard(plays[at - 1][1]);
  // Translators: {card} is in its "object" form, so reword this if it must follow a verb.
  const last = card && srOnly([". ", t("The last card was {card}.", { card })]);
  if (seat !== undefined) {
    const turn =
      at % 4
        ? about(seat, t("You to play"), t("{name} to play"))
        : about(seat, t("You to lead"), t("{name} to lead"));
    return [t("Trick {number}", { number: Math.floor(at / 4) + 1 }), [turn, last]];
  }
  const { winner, worth } = tricks[at / 4 - 1];
  const outcome = worth
    ? about(
        winner,
        tn("You took {count} point", "You took {count} points", worth),
        tn("{name} took {count} point", "{name} took {count} points", worth),
      )
    : about(winner, t("You took it"), t("{name} took it"));
  return [t("Trick {number}", { number: at / 4 }), [outcome, last]];
}

/** @param {string} iconName @param {string} label @param {() => unknown} action */
export function stepButton(iconName, label, action) {
  return Object.assign(button(icon(iconName), action, "tool"), { ariaLabel: label, title: label });
}
