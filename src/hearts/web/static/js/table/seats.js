// The four players round the table, the cards that they hold, and their totals.

import { icon } from "../lib/art.js";
import { cardBack, namedFace, sorted } from "../lib/cards.js";
import { el, redraw, setVariables, unseen } from "../lib/dom.js";
import { colourOf, SEATS } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { figure, tn } from "../lib/words.js";
import { cardsHeldBy } from "./picture.js";

/** @import {Mood} from "../lib/players.js" */

const MOMENT_MS = 1800;

/** @param {number} count */
function fan(count) {
  return Array.from({ length: count }, (_, n) => setVariables(cardBack(), { place: n - (count - 1) / 2 }));
}

/** @param {import("./game.js").Game} game */
export function createSeats(game) {
  /** @type {(Mood | undefined)[]} */
  const moods = [];
  /** @type {number[]} */
  let toAct = [];

  /** @param {number} seat @param {string} part */
  const partOf = (seat, part) => game.find(`.seat.${game.placeOf(seat)} .${part}`);

  function render() {
    const { update, picture } = game;
    for (const seat of SEATS) {
      renderPlayer(seat);
      renderCards(seat);
    }
    const names = update.players.map((player) => [player.name, player.character]);
    const order = SEATS.map((n) => (picture.viewer + n) % 4);
    redraw(game.part("totals"), [picture.totals, names, order], () => order.map(total));
  }

  /** @param {number} seat */
  function renderPlayer(seat) {
    const { players, notes } = game.update;
    const { name, character } = players[seat];
    const isToAct = toAct.includes(seat);
    const mood = moods[seat] ?? (isToAct ? "thinking" : "idle");
    const points = game.hidesPoints() ? 0 : game.picture.points[seat];
    const { word = "", isAway = false } = notes?.[seat] ?? {};

    const { classList } = game.find(`.seat.${game.placeOf(seat)}`);
    for (const colour of SEATS) classList.toggle(`colour-${colour}`, colour === colourOf(players, seat));
    classList.toggle("is-to-act", isToAct);
    classList.toggle("is-away", isAway);
    redraw(partOf(seat, "seat-face"), [seat, character, character && mood], () => game.avatarOf(seat, mood));
    redraw(partOf(seat, "seat-name"), [name, seat], () => game.nameTag(seat));
    redraw(partOf(seat, "seat-note"), word, () => word);
    redraw(partOf(seat, "chip"), points, () => [
      icon("heart"),
      el("span", { "aria-hidden": "true" }, figure(points)),
      unseen(tn("{count} point this hand", "{count} points this hand", points)),
    ]);
    partOf(seat, "chip").hidden = game.hidesPoints();
    partOf(seat, "chip").classList.toggle("has-points", points !== 0);
  }

  /** A seat's cards lie face down in a `.fan`, or face up in a `.held`. @param {number} seat */
  function renderCards(seat) {
    const { picture, update } = game;
    const count = cardsHeldBy(picture, seat);
    redraw(partOf(seat, "fan"), count, () => fan(count));

    const cards = sorted(picture.hands[seat], settings.sort);
    const marks = Object.entries({ ...update.marks, "is-received": picture.received[seat] });
    redraw(partOf(seat, "held"), [cards, marks], () =>
      cards.map((card) => {
        const face = namedFace(card);
        for (const [look, marked] of marks) face.classList.toggle(look, marked.includes(card));
        return face;
      }),
    );
  }

  /** @param {number} seat */
  function total(seat) {
    const score = el("b", {}, figure(game.picture.totals[seat]));
    return el(
      "li",
      { class: `colour-${colourOf(game.update.players, seat)}` },
      game.nameTag(seat),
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
      game.clock.animate(partOf(seat, "seat-face"), frames, 600);
      await game.clock.hold(MOMENT_MS);
      moods[seat] = undefined;
      render();
    },

    /** Show a few words by a seat for a moment. @param {number} seat @param {string} words */
    async bubble(seat, words, look = "") {
      const speech = el("span", { class: `bubble ${look}`, "aria-hidden": "true" }, words);
      partOf(seat, "seat-face").after(speech);
      await game.clock.hold(MOMENT_MS);
      speech.remove();
    },
  };
}
