// Shows each event: applies it to the model, animates the cards, and announces the result.

import { theCard } from "../lib/card-names.js";
import { cardBack, cardFace, sorted } from "../lib/cards.js";
import { el, fill } from "../lib/dom.js";
import { listed, rich, signed, t } from "../lib/i18n.js";
import { SEATS } from "../lib/players.js";
import { settings } from "../lib/settings.js";
import { createCardMotion } from "./card-motion.js";
import { apply, currentTrick, giverTo, isPlayed } from "./model.js";
import { whoHasAllPoints, whoPlayed, whoShot, whoThinks, whoTook } from "./sentences.js";
import { sound } from "./sound.js";
import { animateUndo } from "./undo-animation.js";

/** @import * as Api from "../lib/types.js" */
/** @import {TableEvent} from "./source.js" */

const BOT_DELAY_MS = 430;
const TRICK_PAUSE_MS = 1050;

/** @param {import("./context.js").Context} context @param {import("./table.js").Parts} parts */
export function createAnimator(context, parts) {
  const { board, hand, seats } = parts;
  const { say, announce } = parts.prompt;
  const { timeline, part, nameOf, nameTag } = context;
  const { flyIn, flyFromHand, flyOut, flyAcross } = createCardMotion(context);

  /** @type {typeof sound} */
  const cue = (name) => (timeline.isHurried() ? undefined : sound(name));
  const others = () => SEATS.filter((seat) => seat !== context.model.viewer);

  /** @param {TableEvent} event */
  function record(event) {
    context.model = apply(context.model, event);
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

  /** @param {Api.DealEvent} event */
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

  /** @param {Api.PassEvent} event */
  async function pass(event) {
    const target = seats.boxOf(context.model.receivers[event.seat]);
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

  /** @param {Api.ReceiveEvent} event */
  async function receive(event) {
    record(event);
    render();
    const { receivers, viewer } = context.model;
    const giver = giverTo(context.model, viewer);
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
    await timeline.waitSkippable(800);
  }

  /** @param {Api.PlayEvent} event */
  async function play(event) {
    const { seat, card } = event;
    if (!isPlayed(context.model, card)) {
      if (context.update.players[seat].kind === "bot") {
        seats.setTurn([seat]);
        say(whoThinks(context, seat));
        await timeline.wait(BOT_DELAY_MS);
      }
      const inHand = hand.faceOf(card);
      if (inHand) await flyFromHand(inHand, board.slotOf(seat).getBoundingClientRect());
      const face = board.layCard(seat, card);
      const flight = inHand ? null : flyIn(face, seats.boxOf(seat));
      record({ ...event, hearts_broken: context.model.heartsBroken });
      hand.render({});
      seats.setTurn([]);
      say(whoPlayed(context, seat, theCard(card)));
      announce(whoPlayed(context, seat, theCard(card)));
      cue(card === "QS" ? "queen" : "card");
      await flight;
    }
    if (event.hearts_broken && !context.model.heartsBroken) {
      record(event);
      board.renderSigns();
      announce(t("Hearts are broken."));
      cue("broken");
      timeline.animate(
        part("hearts-sign"),
        [{ transform: "scale(1.5) rotate(-6deg)" }, { transform: "none" }],
        700,
      );
    }
  }

  /** @param {Api.TrickEvent} event */
  async function trick(event) {
    const { winner, worth, lantern } = event;
    const plays = currentTrick(context.model);
    const waits = settings.tap_to_collect && !context.isPlayingOut && !timeline.isHurried();
    const outcome = () => whoTook(context, winner, worth);
    board.markWinner(winner);
    if (waits) {
      say([outcome(), " ", t("Tap to collect it.")], "turn");
    } else {
      say(outcome());
      announce(outcome());
    }
    part("collect").hidden = !waits;
    await timeline.waitSkippable(waits ? Infinity : TRICK_PAUSE_MS);
    part("collect").hidden = true;
    if (waits) say(outcome());

    cue("sweep");
    const cards = SEATS.flatMap((seat) => [...board.slotOf(seat).querySelectorAll(".card")]);
    await Promise.all(cards.map((card) => flyOut(card, seats.boxOf(winner))));
    if (lantern !== null && context.model.lantern === null && !context.hidesPoints())
      announce(whoHasAllPoints(context, lantern));
    record(event);
    render();
    if (timeline.isHurried()) return;
    if (worth && !context.hidesPoints()) seats.bubble(winner, signed(worth));
    const queenPlayer = plays.find(([, card]) => card === "QS")?.[0];
    if (queenPlayer !== undefined) seats.react(winner, "stung");
    if (queenPlayer !== undefined && !context.sideOf(winner).includes(queenPlayer))
      seats.react(queenPlayer, "pleased");
  }

  /** @param {Api.UndoEvent} event */
  async function undo(event) {
    context.isPlayingOut = false;
    say(t("Taken back."), "turn");
    cue("pass");
    await animateUndo(context, parts, () => {
      record(event);
      render();
    });
  }

  /** @param {Api.HandEndEvent} event */
  async function handEnd(event) {
    timeline.setHurried(false);
    context.isPlayingOut = false;
    say(t("Hand {number} is over.", { number: event.hand_number }));
    await (event.moon === null ? timeline.wait(400) : showMoon(event.moon, event.sun));
    record(event);
    render();
  }

  /** @param {number} shooter @param {boolean} isSun */
  async function showMoon(shooter, isSun) {
    const [night, moon, words] = ["moonrise", "moon", "moon-words"].map(part);
    const faces = context.sideOf(shooter).map((seat) => context.avatarOf(seat, "pleased"));
    fill(words, faces, el("span", {}, whoShot(context, shooter, isSun)));
    night.hidden = false;
    announce(whoShot(context, shooter, isSun));
    cue("moon");
    timeline.animate(night, [{ opacity: 0 }, { opacity: 1 }], 500);
    timeline.animate(
      moon,
      [{ transform: "translateY(55vh) scale(.5) rotate(-25deg)" }, { transform: "none" }],
      1700,
    );
    timeline.animate(words, [{ opacity: 0, transform: "scale(.7)" }, { transform: "none" }], 600, 700);
    await timeline.waitSkippable(3400);
    night.hidden = true;
  }

  // A screen reader sends a click with no pointer event.
  part("collect").addEventListener("click", timeline.skip);

  const handlers = { deal, pass, receive, play, trick, undo, hand_end: handEnd };
  /** @param {TableEvent} event */
  const perform = (event) =>
    /** @type {(event: TableEvent) => Promise<void>} */ (handlers[event.type])(event);
  return { render, perform };
}
