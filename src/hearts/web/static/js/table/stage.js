// Acts out each event: the picture changes, cards fly, and the result is announced.

import { theCard } from "../lib/card-names.js";
import { cardBack, cardFace, sorted } from "../lib/cards.js";
import { el, fill } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { listed, rich, signed, t } from "../lib/words.js";
import { createFlights } from "./flight.js";
import { apply, currentTrick, giverTo, isPlayed } from "./picture.js";
import { rewind } from "./rewind.js";
import { whoPlayed, whoShot, whoThinks, whoTook } from "./sentences.js";
import { sound } from "./sound.js";

/** @import * as Wire from "../lib/types.js" */
/** @import {TableEvent} from "./source.js" */

const THINKING_MS = 430;
const TRICK_PAUSE_MS = 1050;

/** @param {import("./game.js").Game} game @param {import("./table.js").Parts} parts */
export function createStage(game, parts) {
  const { board, hand, seats } = parts;
  const { say, announce } = parts.prompt;
  const { clock, part, about, nameOf, nameTag } = game;
  const { flyIn, flyFromHand, flyOut, flyAcross } = createFlights(game);

  /** @type {typeof sound} */
  const cue = (name) => (clock.isHurried() ? undefined : sound(name));
  const others = () => SEATS.filter((seat) => seat !== game.picture.viewer);

  /** @param {TableEvent} event */
  function record(event) {
    game.picture = apply(game.picture, event);
  }

  function render() {
    seats.setTurn([]);
    board.renderSigns();
    board.renderTrick();
    hand.render({});
  }

  /** @param {string[]} cards @param {DOMRect} origin @param {number} gap */
  function flyIntoHand(cards, origin, gap) {
    return sorted(cards, settings.sort).map((card, index) => {
      const face = hand.faceOf(card);
      return face && flyIn(face, origin, index * gap);
    });
  }

  /** @param {Wire.DealEvent} event */
  async function deal(event) {
    record(event);
    render();
    say(t("Dealing hand {number}…", { number: event.hand_number }));
    announce(t("Hand {number} is dealt.", { number: event.hand_number }));
    cue("deal");
    const middle = part("middle").getBoundingClientRect();
    const backs = [0, 1, 2, 3].flatMap((round) =>
      others().map((seat, index) =>
        flyAcross(cardBack(), middle, seats.boxOf(seat), 150 * round + 50 * index),
      ),
    );
    await Promise.all([...backs, ...flyIntoHand(event.cards, middle, 50)]);
  }

  /** @param {Wire.PassEvent} event */
  async function pass(event) {
    const target = seats.boxOf(game.picture.receivers[event.seat]);
    const flights = event.cards.flatMap((card, index) => {
      const origin = hand.faceOf(card)?.getBoundingClientRect();
      return origin ? [flyAcross(cardFace(card), origin, target, 60 * index)] : [];
    });
    record(event);
    seats.render();
    hand.render();
    if (flights.length > 0) cue("pass");
    await Promise.all(flights);
  }

  /** @param {Wire.ReceiveEvent} event */
  async function receive(event) {
    record(event);
    render();
    const { receivers, viewer } = game.picture;
    const giver = giverTo(game.picture, viewer);
    const backs = others()
      .filter((seat) => seat !== giver)
      .flatMap((seat) =>
        [0, 90, 180].map((delay) =>
          flyAcross(cardBack(), seats.boxOf(seat), seats.boxOf(receivers[seat]), delay),
        ),
      );
    if (event.cards.length > 0) {
      say(rich(t("{name} passed you three cards."), { name: nameTag(giver) }));
      const cards = listed(event.cards.map(theCard)).join("");
      announce(t("{name} passed you {cards}.", { name: nameOf(giver), cards }));
    }
    await Promise.all([...backs, ...flyIntoHand(event.cards, seats.boxOf(giver), 90)]);
    await clock.linger(800);
  }

  /** @param {Wire.PlayEvent} event */
  async function play(event) {
    const { seat, card } = event;
    if (!isPlayed(game.picture, card)) {
      if (game.update.players[seat].kind === "bot") {
        seats.setTurn([seat]);
        say(whoThinks(game, seat));
        await clock.wait(THINKING_MS);
      }
      const inHand = hand.faceOf(card);
      if (inHand) await flyFromHand(inHand, board.slotOf(seat).getBoundingClientRect());
      const face = board.layCard(seat, card);
      const flight = inHand ? null : flyIn(face, seats.boxOf(seat));
      record({ ...event, hearts_broken: game.picture.heartsBroken });
      hand.render({});
      seats.setTurn([]);
      say(whoPlayed(game, seat, theCard(card)));
      announce(whoPlayed(game, seat, theCard(card)));
      cue(card === "QS" ? "queen" : "card");
      await flight;
    }
    if (event.hearts_broken && !game.picture.heartsBroken) {
      record(event);
      board.renderSigns();
      announce(t("Hearts are broken."));
      cue("broken");
      clock.animate(
        part("hearts-sign"),
        [{ transform: "scale(1.5) rotate(-6deg)" }, { transform: "none" }],
        700,
      );
    }
  }

  /** @param {Wire.TrickEvent} event */
  async function trick(event) {
    const { winner, worth, lantern } = event;
    const plays = currentTrick(game.picture);
    const waits = settings.tap_to_collect && !game.isPlayingOut && !clock.isHurried();
    const outcome = () => whoTook(game, winner, worth);
    board.lightUp(winner);
    if (waits) {
      say([outcome(), " ", t("Tap to collect it.")], "turn");
    } else {
      say(outcome());
      announce(outcome());
    }
    part("collect").hidden = !waits;
    await clock.linger(waits ? Infinity : TRICK_PAUSE_MS);
    part("collect").hidden = true;
    if (waits) say(outcome());

    cue("sweep");
    const cards = SEATS.flatMap((seat) => [...board.slotOf(seat).querySelectorAll(".card")]);
    await Promise.all(cards.map((card) => flyOut(card, seats.boxOf(winner))));
    if (lantern !== null && game.picture.lantern === null && !game.hidesPoints())
      announce(about(lantern, t("The lantern is lit for you."), t("The lantern is lit for {name}.")));
    record(event);
    render();
    if (clock.isHurried()) return;
    if (worth && !game.hidesPoints()) seats.bubble(winner, signed(worth));
    const queenPlayer = plays.find(([, card]) => card === "QS")?.[0];
    if (queenPlayer !== undefined) seats.react(winner, "stung");
    if (queenPlayer !== undefined && queenPlayer !== winner) seats.react(queenPlayer, "pleased");
  }

  /** @param {Wire.UndoEvent} event */
  async function undo(event) {
    game.isPlayingOut = false;
    say(t("Taken back."), "turn");
    cue("pass");
    await rewind(game, parts, () => {
      record(event);
      render();
    });
  }

  /** @param {Wire.HandEndEvent} event */
  async function handEnd(event) {
    clock.setHurried(false);
    game.isPlayingOut = false;
    say(t("Hand {number} is over.", { number: event.hand_number }));
    await (event.moon === null ? clock.wait(400) : moonrise(event.moon, event.sun));
    record(event);
    render();
  }

  /** @param {number} shooter @param {boolean} isSun */
  async function moonrise(shooter, isSun) {
    const [night, moon, words] = ["moonrise", "moon", "moon-words"].map(part);
    fill(words, game.avatarOf(shooter, "pleased"), el("span", {}, whoShot(game, shooter, isSun)));
    night.hidden = false;
    announce(whoShot(game, shooter, isSun));
    cue("moon");
    clock.animate(night, [{ opacity: 0 }, { opacity: 1 }], 500);
    clock.animate(
      moon,
      [{ transform: "translateY(55vh) scale(.5) rotate(-25deg)" }, { transform: "none" }],
      1700,
    );
    clock.animate(words, [{ opacity: 0, transform: "scale(.7)" }, { transform: "none" }], 600, 700);
    await clock.linger(3400);
    night.hidden = true;
  }

  // A screen reader's press comes with no pointer.
  part("collect").addEventListener("click", clock.skip);

  const acts = { deal, pass, receive, play, trick, undo, hand_end: handEnd };
  /** @param {TableEvent} event */
  const perform = (event) => /** @type {(event: TableEvent) => Promise<void>} */ (acts[event.type])(event);
  return { render, perform };
}
