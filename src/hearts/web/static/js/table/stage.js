// Acts out each event: the picture changes, cards fly, and the result is announced.

import { cardBack, cardFace, cardName, receiverOf, sorted } from "../lib/cards.js";
import { el, fill, find } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { inPoints, listed, signed } from "../lib/words.js";
import { layCard, middleBox, renderSigns, renderTrick, slotOf } from "./board.js";
import { animate, isHurried, linger, setHurried, wait } from "./clock.js";
import { flyAcross, flyFromHand, flyIn, flyOut } from "./flight.js";
import { avatarOf, game, nameOf, nameTag } from "./game.js";
import { faceOf, renderHand } from "./hand.js";
import { apply, currentTrick, isPlayed } from "./picture.js";
import { announce, say } from "./prompt.js";
import { bubble, react, renderSeats, seatBox, setTurn } from "./seats.js";
import { sound } from "./sound.js";
import { showSummary } from "./summary.js";

/** @import * as T from "../lib/types.js" */

const THINKING_MS = 430;
const TRICK_PAUSE_MS = 1050;

export function renderTable() {
  renderSeats();
  renderSigns();
  renderTrick();
  renderHand({});
}

/** @param {T.GameEvent} event */
export function perform(event) {
  const act = { deal, pass, receive, play, trick, hand_end: handEnd }[event.type];
  return /** @type {(event: T.GameEvent) => Promise<void>} */ (act)(event);
}

/** @param {T.GameEvent} event */
const record = (event) => apply(game.picture, event, game.viewer);

/** @param {string[]} cards @param {DOMRect} origin @param {number} gap */
function flyIntoHand(cards, origin, gap) {
  return sorted(cards, settings.sort).map((card, index) => {
    const face = faceOf(card);
    return face && flyIn(face, origin, index * gap);
  });
}

const others = () => SEATS.filter((seat) => seat !== game.viewer);

/** @param {T.DealEvent} event */
async function deal(event) {
  record(event);
  setTurn([]);
  renderTable();
  say(`Dealing hand ${event.hand_number}…`);
  announce(`Hand ${event.hand_number} is dealt.`);
  sound("deal");
  const middle = middleBox();
  const backs = [0, 1, 2, 3].flatMap((round) =>
    others().map((seat, index) => flyAcross(cardBack(), middle, seatBox(seat), 150 * round + 50 * index)),
  );
  await Promise.all([...backs, ...flyIntoHand(event.cards, middle, 50)]);
}

/** @param {T.PassEvent} event */
async function pass(event) {
  const target = seatBox(receiverOf(event.seat, game.picture.passing));
  const flights = event.cards.flatMap((card, index) => {
    const origin = faceOf(card)?.getBoundingClientRect();
    return origin ? [flyAcross(cardFace(card), origin, target, 60 * index)] : [];
  });
  record(event);
  renderSeats();
  renderHand();
  if (flights.length > 0) sound("pass");
  await Promise.all(flights);
}

/** @param {T.ReceiveEvent} event */
async function receive(event) {
  record(event);
  setTurn([]);
  renderHand({});
  const backs = others().flatMap((seat) => {
    const receiver = receiverOf(seat, game.picture.passing);
    if (receiver === game.viewer) return [];
    return [0, 90, 180].map((delay) => flyAcross(cardBack(), seatBox(seat), seatBox(receiver), delay));
  });
  if (event.cards.length > 0) {
    say([nameTag(event.giver), " passed you three cards."]);
    announce(`${nameOf(event.giver)} passed you the ${listed(event.cards.map(cardName)).join("")}.`);
  }
  await Promise.all([...backs, ...flyIntoHand(event.cards, seatBox(event.giver), 90)]);
  await linger(800);
}

/** @param {T.PlayEvent} event */
async function play(event) {
  const { seat, card } = event;
  if (!isPlayed(game.picture, card)) {
    if (seat !== game.viewer && game.state.players[seat].kind === "bot") {
      setTurn([seat]);
      say([nameTag(seat), " is thinking…"]);
      await wait(THINKING_MS);
    }
    const inHand = faceOf(card);
    if (inHand) await flyFromHand(inHand, slotOf(seat).getBoundingClientRect());
    const face = layCard(seat, card);
    const flight = inHand ? null : flyIn(face, seatBox(seat));
    record({ ...event, hearts_broken: game.picture.heartsBroken });
    renderHand({});
    setTurn([]);
    say([nameTag(seat), ` played the ${cardName(card)}.`]);
    announce(`${nameOf(seat)} played the ${cardName(card)}.`);
    sound(card === "QS" ? "queen" : "card");
    await flight;
  }
  if (event.hearts_broken && !game.picture.heartsBroken) {
    record(event);
    renderSigns();
    announce("Hearts are broken.");
    sound("broken");
    animate(find("#hearts-sign"), [{ transform: "scale(1.5) rotate(-6deg)" }, { transform: "none" }], 700);
  }
}

/** @param {T.TrickEvent} event */
async function trick(event) {
  const { winner, worth, lantern } = event;
  const plays = currentTrick(game.picture);
  const outcome = worth ? ` took ${inPoints(worth)}.` : " took the trick.";
  say([nameTag(winner), outcome]);
  announce(nameOf(winner) + outcome);
  slotOf(winner).querySelector(".card")?.classList.add("is-winning");
  await linger(TRICK_PAUSE_MS);

  sound("sweep");
  const cards = SEATS.flatMap((seat) => [...slotOf(seat).querySelectorAll(".card")]);
  await Promise.all(cards.map((card) => flyOut(card, seatBox(winner))));
  if (lantern !== null && game.picture.lantern === null)
    announce(`The lantern is lit for ${nameOf(lantern)}.`);
  record(event);
  renderTrick();
  renderSigns();
  renderSeats();
  if (isHurried()) return;
  if (worth) bubble(winner, signed(worth));
  const queenPlayer = plays.find(([, card]) => card === "QS")?.[0];
  if (queenPlayer !== undefined) react(winner, "stung");
  if (queenPlayer !== undefined && queenPlayer !== winner) react(queenPlayer, "pleased");
}

/** @param {T.HandEndEvent} event */
async function handEnd(event) {
  setHurried(false);
  say(`Hand ${event.hand_number} is over.`);
  await (event.moon === null ? wait(400) : moonrise(event.moon));
  record(event);
  setTurn([]);
  await showSummary(event);
}

/** @param {number} shooter */
async function moonrise(shooter) {
  const night = find("#moonrise");
  const moon = find("#moonrise img");
  const words = fill(
    find("#moonrise p"),
    avatarOf(shooter, "pleased"),
    el("span", {}, nameTag(shooter), " shot the moon!"),
  );
  night.hidden = false;
  announce(`${nameOf(shooter)} shot the moon!`);
  sound("moon");
  animate(night, [{ opacity: 0 }, { opacity: 1 }], 500);
  animate(moon, [{ transform: "translateY(55vh) scale(.5) rotate(-25deg)" }, { transform: "none" }], 1700);
  animate(words, [{ opacity: 0, transform: "scale(.7)" }, { transform: "none" }], 600, 700);
  await linger(3400);
  night.hidden = true;
}
