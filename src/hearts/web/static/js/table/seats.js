// The four players round the table, and their totals along the top.

import { icon } from "../lib/art.js";
import { cardBack } from "../lib/cards.js";
import { el, fill, find, setVariables, unseen } from "../lib/dom.js";
import { colourOf, SEATS } from "../lib/players.js";
import { figure, inPoints } from "../lib/words.js";
import { animate, hold } from "./clock.js";
import { avatarOf, game, nameTag, placeOf } from "./game.js";
import { cardsPlayedBy } from "./picture.js";

/** @import {Content} from "../lib/dom.js" */
/** @import {Mood} from "../lib/players.js" */

/** @type {(Mood | undefined)[]} */
const moods = [];
/** @type {number[]} */
let toAct = [];
/** What each part last showed. Redrawing a portrait is slow, so only changes are drawn. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {number} seat @param {string} part */
const partOf = (seat, part) => find(`.seat.${placeOf(seat)} .${part}`);

/** @param {number} seat */
export const seatBox = (seat) => partOf(seat, "seat-face").getBoundingClientRect();

/** @param {HTMLElement} element @param {unknown} showing @param {() => Content} content */
function redraw(element, showing, content) {
  const key = JSON.stringify(showing);
  if (drawn.get(element) !== key) fill(element, content());
  drawn.set(element, key);
}

export function renderSeats() {
  const { state, picture, viewer } = game;
  for (const seat of SEATS) {
    const { name, character } = state.players[seat];
    const isToAct = toAct.includes(seat);
    const mood = moods[seat] ?? (isToAct ? "thinking" : "idle");
    const points = picture.points[seat];
    const held = 13 - cardsPlayedBy(picture, seat) - (picture.passers.includes(seat) ? 3 : 0);
    const note = noteOn(seat);

    const root = find(`.seat.${placeOf(seat)}`);
    root.className = `seat ${placeOf(seat)} colour-${colourOf(state.players, seat)}`;
    root.classList.toggle("is-to-act", isToAct);
    root.classList.toggle("is-away", note === "Away");
    redraw(partOf(seat, "seat-face"), [seat, character, character && mood], () => avatarOf(seat, mood));
    redraw(partOf(seat, "seat-name"), [name, seat], () => nameTag(seat));
    redraw(partOf(seat, "seat-note"), note, () => note);
    redraw(partOf(seat, "chip"), points, () => [
      icon("heart"),
      el("span", { "aria-hidden": "true" }, figure(points)),
      unseen(`${inPoints(points)} this hand`),
    ]);
    partOf(seat, "chip").classList.toggle("has-points", points !== 0);
    if (seat !== viewer) redraw(partOf(seat, "fan"), held, () => fan(held));
  }
  const names = state.players.map((player) => [player.name, player.character]);
  redraw(find("#totals"), [picture.totals, names, viewer], () => SEATS.map((n) => total((viewer + n) % 4)));
}

/** @param {number} seat */
function noteOn(seat) {
  const { kind, connected, stand_in: standIn } = game.state.players[seat];
  if (standIn) return "Bot";
  const isFriend = game.state.mode === "friends" && kind === "person" && seat !== game.viewer;
  return isFriend && !connected ? "Away" : "";
}

/** @param {number} count */
function fan(count) {
  return Array.from({ length: count }, (_, n) => setVariables(cardBack(), { place: n - (count - 1) / 2 }));
}

/** @param {number} seat */
function total(seat) {
  const score = el("b", {}, figure(game.picture.totals[seat]));
  return el("li", { class: `colour-${colourOf(game.state.players, seat)}` }, nameTag(seat), " ", score);
}

/** @param {number[]} seats Those whose turn it is. */
export function setTurn(seats) {
  toAct = seats;
  renderSeats();
}

/** @param {number} seat @param {Mood} mood */
export async function react(seat, mood) {
  moods[seat] = mood;
  renderSeats();
  const moves = mood === "stung" ? ["rotate(-12deg)", "rotate(10deg)", "rotate(-6deg)"] : ["scale(1.14)"];
  const frames = ["none", ...moves, "none"].map((transform) => ({ transform }));
  animate(partOf(seat, "seat-face"), frames, 600);
  await hold(1800);
  moods[seat] = undefined;
  renderSeats();
}

/** Show a few words by a seat for a moment. @param {number} seat @param {string} words */
export async function bubble(seat, words) {
  const speech = el("span", { class: "bubble", "aria-hidden": "true" }, words);
  partOf(seat, "seat-face").after(speech);
  await hold(1800);
  speech.remove();
}
