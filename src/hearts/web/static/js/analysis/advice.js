// The coach on the board: its word on the choice in hand, and where it thinks the unseen cards lie.

import { createExplanation } from "../coach/explanation.js";
import { formatReason } from "../coach/reasons.js";
import { COACH_TIMEOUT_MS, request } from "../lib/api.js";
import { cardToken } from "../lib/cards.js";
import { el, isolated } from "../lib/dom.js";
import { formatNumber, LOCALE, rich, t, tc } from "../lib/i18n.js";

/** @import {Position} from "../coach/frames.js" */
/** @import {Content} from "../lib/dom.js" */
/** @import {Analysis, BoardState} from "../lib/types.js" */

const percent = new Intl.NumberFormat(LOCALE, { style: "percent" });

/** Only what is certain reads as certain. @param {number} chance */
const shown = (chance) =>
  chance ? formatNumber(chance === 1 ? 1 : Math.min(0.99, Math.max(0.01, chance)), percent) : "–";

/**
 * @param {BoardState} state Its seat to move has a view.
 * @param {Position} position As that seat sees it.
 * @param {(seat: number) => string} nameOf
 * @param {string[] | undefined} made What the line has it choose, if it goes on.
 * @param {{label: Content, cards: string[]}[]} rivals What other lines have it choose.
 */
export async function advise(state, position, nameOf, made, rivals) {
  const names = state.seats.map(({ name }) => name);
  /** @param {string[]} [cards] @returns {Promise<Analysis>} */
  const analyse = (cards) =>
    request("POST", "/api/analysis", { view: state.view, names, cards }, COACH_TIMEOUT_MS);
  const [choice, ...others] = await Promise.all([
    analyse(made),
    ...rivals.map(({ cards }) => analyse(cards)),
  ]);
  const verdicts = others.map(({ headline, reason, facts }, index) =>
    el(
      "div",
      { class: "verdict rival" },
      el("p", { class: "aside" }, rivals[index].label),
      el("h3", {}, formatReason(headline)),
      el("p", {}, formatReason(reason, facts)),
    ),
  );
  const move = state.is_passing ? t("Pass {cards}") : t("Play {cards}");
  const explanation = createExplanation({
    choice,
    headline: made ? formatReason(choice.headline) : rich(move, { cards: choice.cards.map(cardToken) }),
    role: made && (state.is_passing ? tc("option", "passed") : tc("option", "played")),
    position,
    async ask(cards) {
      const found = await analyse(cards);
      return { choice: found, answer: found.answer, show: found.show };
    },
  });
  // Beside the first verdict, and above its options.
  explanation.element.firstElementChild?.after(...verdicts);
  const name = isolated(names[position.seat]);
  const whose = state.lacks_pass
    ? t("From what {name} can see, without the pass.")
    : t("From what {name} can see.");
  return {
    best: choice.best,
    content: [
      !position.isYou && !rivals[0] && el("p", { class: "aside" }, rich(whose, { name })),
      explanation.element,
      choice.unseen.length > 0 && whereabouts(choice, position.seat, nameOf),
    ],
  };
}

/** @param {Analysis} analysis @param {number} viewer @param {(seat: number) => string} nameOf */
function whereabouts({ unseen }, viewer, nameOf) {
  const others = [1, 2, 3].map((step) => (viewer + step) % 4);
  /** @param {Analysis["unseen"]} cards */
  const table = (cards) =>
    el(
      "table",
      {},
      el(
        "tr",
        {},
        el("td"),
        others.map((seat) => el("th", { scope: "col" }, isolated(nameOf(seat)))),
      ),
      cards.map(({ card, chances }) =>
        el(
          "tr",
          {},
          el("th", { scope: "row" }, cardToken(card)),
          others.map((seat) => el("td", { class: chances[seat] > 0.5 && "is-likely" }, shown(chances[seat]))),
        ),
      ),
    );
  const queen = unseen.filter(({ card }) => card === "QS");
  const rest = unseen.slice(queen.length);
  const title = queen[0] ? t("The other unseen cards") : t("Where the unseen cards may lie");
  return el(
    "div",
    { class: "whereabouts" },
    queen[0] && [el("h3", {}, t("Where the queen may lie")), table(queen)],
    rest[0] && el("details", {}, el("summary", {}, title), table(rest)),
  );
}
