// The middle of the table: the trick, the signs and the moon lantern.

import { icon, sprite } from "../lib/art.js";
import { namedFace } from "../lib/cards.js";
import { el, fill, unseen } from "../lib/dom.js";
import { SEATS } from "../lib/players.js";
import { t, tc } from "../lib/words.js";
import { currentTrick, lastTrick } from "./picture.js";
import { whoPlayed, whoseLantern } from "./sentences.js";

const PASS_SIGNS = {
  left: t("Pass left"),
  right: t("Pass right"),
  across: t("Pass across"),
  keep: t("No pass"),
};

/** @param {import("./game.js").Game} game */
export function createBoard(game) {
  /** @param {number} seat */
  const slotOf = (seat) => game.find(`.slot.${game.placeOf(seat)}`);

  /** @param {number} seat @param {string} card */
  function layCard(seat, card) {
    const face = namedFace(card);
    const sentence = whoPlayed(game, seat, face).map((piece) =>
      piece === face ? face : piece && unseen(piece),
    );
    fill(slotOf(seat), sentence);
    return face;
  }

  /** @param {number} winner */
  const lightUp = (winner) => slotOf(winner).querySelector(".card")?.classList.add("is-winning");

  function renderTrick() {
    const { picture, update } = game;
    const kept = update.keepsTrick && currentTrick(picture).length === 0 && picture.tricks.at(-1);
    for (const seat of SEATS) fill(slotOf(seat));
    for (const [seat, card] of kept ? lastTrick(picture) : currentTrick(picture)) layCard(seat, card);
    if (kept) lightUp(kept.winner);
  }

  function renderSigns() {
    const { handNumber, passing, heartsBroken } = game.picture;
    const isKeep = passing === "keep";
    const pass = el(
      "span",
      {},
      unseen([t("Hand {number}:", { number: handNumber }), " "]),
      passing && PASS_SIGNS[passing],
    );
    fill(game.part("pass-sign"), passing && [icon(isKeep ? "keep" : `pass-${passing}`), pass]);

    const state = heartsBroken ? tc("hearts are", "Broken") : tc("hearts are", "Unbroken");
    const hearts = el("span", {}, unseen([tc("suit", "Hearts:"), " "]), state);
    const sign = fill(
      game.part("hearts-sign"),
      passing && [icon(heartsBroken ? "heart-broken" : "heart"), hearts],
    );
    sign.classList.toggle("is-broken", heartsBroken);

    game.part("lantern").hidden = game.hidesPoints();
    const lantern = game.hidesPoints() ? null : game.picture.lantern;
    const isLit = lantern !== null;
    fill(
      game.part("lantern"),
      sprite("cast", isLit ? "lantern-lit" : "lantern-dark", "lamp"),
      unseen(isLit ? whoseLantern(game, lantern) : t("The moon lantern is dark.")),
      isLit && el("span", { class: "sign", "aria-hidden": "true" }, game.nameTag(lantern)),
    ).classList.toggle("is-lit", isLit);
  }

  return { slotOf, layCard, lightUp, renderTrick, renderSigns };
}
