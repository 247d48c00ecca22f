// The four players round the table, the cards that they hold, and their totals.

import { icon } from "../lib/art.js";
import { cardBack, namedFace, sorted, suitLines } from "../lib/cards.js";
import { el, redraw, setVariables, srOnly } from "../lib/dom.js";
import { formatNumber, listed, tn } from "../lib/i18n.js";
import { colourOf, SEATS, teamMark } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { cardsHeldBy } from "./model.js";

/** @import {Mood} from "../lib/players.js" */

const REACTION_MS = 1800;

/** @param {number} count */
function fan(count) {
  return Array.from({ length: count }, (_, n) => setVariables(cardBack(), { place: n - (count - 1) / 2 }));
}

/** @param {import("./context.js").Context} context */
export function createSeats(context) {
  /** @type {(Mood | undefined)[]} */
  const moods = [];
  /** @type {number[]} */
  let toAct = [];

  /** @param {number} seat @param {string} part */
  const partOf = (seat, part) => context.find(`.seat.${context.placeOf(seat)} .${part}`);

  function render() {
    const { update, model } = context;
    for (const seat of SEATS) {
      renderPlayer(seat);
      renderCards(seat);
    }
    const names = update.players.map((player) => [player.name, player.character, player.side]);
    const order = context.oneASide(context.fromViewer());
    redraw(context.part("totals"), [model.totals, names, order], () => order.map(total));
  }

  /** @param {number} seat */
  function renderPlayer(seat) {
    const { players, notes } = context.update;
    const { name, character, side } = players[seat];
    const isToAct = toAct.includes(seat);
    const mood = moods[seat] ?? (isToAct ? "thinking" : "idle");
    const points = context.hidesPoints() ? 0 : context.model.points[seat];
    const { word = "", isAway = false } = notes?.[seat] ?? {};

    const { classList } = context.find(`.seat.${context.placeOf(seat)}`);
    for (const colour of SEATS) classList.toggle(`colour-${colour}`, colour === colourOf(players, seat));
    classList.toggle("is-to-act", isToAct);
    classList.toggle("is-you", context.isYou(seat));
    classList.toggle("is-away", isAway);
    redraw(partOf(seat, "seat-face"), [seat, character, character && mood], () =>
      context.avatarOf(seat, mood),
    );
    redraw(partOf(seat, "seat-name"), [name, seat, side], () => [
      teamMark(players, seat),
      context.nameTag(seat),
    ]);
    redraw(partOf(seat, "seat-note"), word, () => word);
    redraw(partOf(seat, "chip"), points, () => [
      icon("heart"),
      el("span", { "aria-hidden": "true" }, formatNumber(points)),
      srOnly(tn("{count} point this hand", "{count} points this hand", points)),
    ]);
    partOf(seat, "chip").hidden = context.hidesPoints();
    partOf(seat, "chip").classList.toggle("has-points", points !== 0);
  }

  /** A seat's cards lie face down in a `.fan` or face up in a `.held`, or are listed in a `.diagram`. @param {number} seat */
  function renderCards(seat) {
    const { model, update } = context;
    const count = cardsHeldBy(model, seat);
    redraw(partOf(seat, "fan"), count, () => fan(count));

    const cards = sorted(model.hands[seat], settings.sort);
    const marks = Object.entries(update.marks ?? {});
    /** @param {HTMLElement} element @param {string} card */
    function marked(element, card) {
      for (const [look, those] of marks) element.classList.toggle(look, those.includes(card));
      return element;
    }
    redraw(partOf(seat, "held"), [cards, marks], () => cards.map((card) => marked(namedFace(card), card)));
    const unknown = update.unknown?.[seat];
    redraw(partOf(seat, "diagram"), [cards, marks, unknown], () => suitLines(cards, marked, unknown));
  }

  /** @param {number} seat */
  function total(seat) {
    const score = el(
      "b",
      {},
      teamMark(context.update.players, seat),
      formatNumber(context.model.totals[seat]),
    );
    return el(
      "li",
      { class: `colour-${colourOf(context.update.players, seat)}` },
      el("span", {}, listed(context.sideOf(seat).map(context.nameTag))),
      " ",
      score,
    );
  }

  return {
    render,

    /** @param {number} seat */
    boxOf: (seat) => partOf(seat, "seat-face").getBoundingClientRect(),

    /** @param {number[]} seats Those whose turn it is. */
    setTurn(seats) {
      toAct = seats;
      render();
    },

    /** @param {number} seat @param {Mood} mood */
    async react(seat, mood) {
      moods[seat] = mood;
      render();
      const moves = mood === "stung" ? ["rotate(-12deg)", "rotate(10deg)", "rotate(-6deg)"] : ["scale(1.14)"];
      const frames = ["none", ...moves, "none"].map((transform) => ({ transform }));
      context.timeline.animate(partOf(seat, "seat-face"), frames, 600);
      await context.timeline.waitFixed(REACTION_MS);
      moods[seat] = undefined;
      render();
    },

    /** Show a few words by a seat for a moment. @param {number} seat @param {string} words */
    async bubble(seat, words, look = "") {
      const speech = el("span", { class: `bubble ${look}`, "aria-hidden": "true" }, words);
      partOf(seat, "seat-face").after(speech);
      await context.timeline.waitFixed(REACTION_MS);
      speech.remove();
    },
  };
}
