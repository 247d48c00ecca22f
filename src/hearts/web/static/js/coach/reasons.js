// The coach's sentences, with their cards picked out and each named idea linked to its line in the help.

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import {Fact} from "../lib/types.js" */

const CARD = /((?:10|[2-9JQKA])[♣♦♠♥])/;
const SUIT_OF = /** @type {Record<string, string>} */ ({ "♣": "C", "♦": "D", "♠": "S", "♥": "H" });

/** @param {string} text */
const withCards = (text) =>
  text
    .split(CARD)
    .map((piece, index) =>
      index % 2 ? el("b", { class: `suit-${SUIT_OF[piece.slice(-1)]}` }, piece) : piece,
    );

/** The help opens in a new tab, so the game stays as it is. @param {string} idea @param {string} term */
const ideaLink = (idea, term) =>
  el(
    "a",
    { href: `/help#idea-${idea}`, target: "_blank", title: t("Explained in the help, in a new tab") },
    term,
  );

/** Puts a space before each word, even the one in "l'impasse". @param {string} text */
const spaced = (text) => ` ${text.replace(/['’¿¡«„“(]/g, " ")}`;

/** @param {string} text @param {Fact[]} [facts] Those whose sentences are in the text, in order. */
export function formatReason(text, facts = []) {
  const pieces = [];
  let done = 0;
  for (const { text: sentence, idea, term } of facts) {
    if (!idea || !term) continue;
    // A term starts a word: "void" isn't the one in "avoid".
    const within = spaced(sentence).indexOf(spaced(term));
    const start = text.indexOf(sentence, done);
    if (within < 0 || start < 0) continue;
    pieces.push(...withCards(text.slice(done, start + within)), ideaLink(idea, term));
    done = start + within + term.length;
  }
  return [...pieces, ...withCards(text.slice(done))];
}
