// The middle of the table: the trick, the signs and the moon lantern.

import { icon, sprite } from "../lib/art.js";
import { namedFace } from "../lib/cards.js";
import { el, fill, srOnly } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SEATS, teamMark } from "../lib/players.js";
import { currentTrick, lastTrick } from "./model.js";
import { whoHasAllPoints, whoPlayed } from "./sentences.js";

export const PASS_SIGNS = {
  left: t("Pass left"),
  right: t("Pass right"),
  across: t("Pass across"),
  keep: t("No pass"),
};

/** @param {import("./context.js").Context} context */
export function createBoard(context) {
  /** @param {number} seat */
  const slotOf = (seat) => context.find(`.slot.${context.placeOf(seat)}`);

  /** @param {number} seat @param {string} card */
  function layCard(seat, card) {
    const face = namedFace(card);
    const sentence = whoPlayed(context, seat, face).map((piece) =>
      piece === face ? face : piece && srOnly(piece),
    );
    fill(slotOf(seat), sentence);
    return face;
  }

  /** @param {number} winner */
  const markWinner = (winner) => slotOf(winner).querySelector(".card")?.classList.add("is-winning");

  function renderTrick() {
    const { model, update } = context;
    const kept = update.keepsTrick && currentTrick(model).length === 0 && model.tricks.at(-1);
    for (const seat of SEATS) fill(slotOf(seat));
    for (const [seat, card] of kept ? lastTrick(model) : currentTrick(model)) layCard(seat, card);
    if (kept) markWinner(kept.winner);
  }

  /** @param {number} seat */
  const holder = (seat) => [
    // Translators: Above the name of whoever has all the points so far, and so may shoot the moon.
    el("span", {}, t("Moon?")),
    el(
      "span",
      { class: "who" },
      teamMark(context.update.players, seat),
      context.nameTag(context.sideOf(seat)[0]),
    ),
  ];

  function renderSigns() {
    const { passing, heartsBroken, plays, tricks, received, viewer } = context.model;
    const isKeep = passing === "keep";
    // One sign at a time: the pass until it is made, and then whether hearts are broken.
    const isEarly = isKeep
      ? tricks.length === 0 && !heartsBroken
      : plays.length + received[viewer].length === 0;
    const pass = passing &&
      isEarly && [icon(isKeep ? "keep" : `pass-${passing}`), el("span", {}, PASS_SIGNS[passing])];
    fill(context.part("pass-sign"), pass);

    const hearts = el("span", {}, heartsBroken ? t("Hearts broken") : t("Hearts unbroken"));
    const sign = fill(
      context.part("hearts-sign"),
      passing && !isEarly && [icon(heartsBroken ? "heart-broken" : "heart"), hearts],
    );
    sign.classList.toggle("is-broken", heartsBroken);

    context.part("lantern").hidden = context.hidesPoints();
    const lantern = context.hidesPoints() ? null : context.model.lantern;
    const isLit = lantern !== null;
    fill(
      context.part("lantern"),
      sprite("cast", isLit ? "lantern-lit" : "lantern-dark", "lamp"),
      srOnly(isLit ? whoHasAllPoints(context, lantern) : t("The moon lantern is dark.")),
      el("span", { class: "sign", "aria-hidden": "true" }, isLit ? holder(lantern) : t("Moon lantern")),
    ).classList.toggle("is-lit", isLit);
  }

  return { slotOf, layCard, markWinner, renderTrick, renderSigns };
}
