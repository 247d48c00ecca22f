// Taking a choice back: the button, its shortcut and the warning before a match's first undo.

import { Refusal, sleep } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { confirmed } from "../lib/panel.js";
import { topDialog } from "../lib/screens.js";
import { t } from "../lib/words.js";
import { DOUBLE_TAP_MS } from "./decision.js";

const COST = t(
  "This match will be marked as assisted. It still earns XP, but no place on the leaderboard, and a win won't count towards a card back.",
);

/** @import {Session} from "./session.js" */
/** @import {Table} from "./source.js" */

/** What the next undo would cost, if anything. @param {import("../lib/types.js").State} state */
export const costOfUndo = ({ traits, assisted }) => traits.scored && !assisted && COST;

/** @param {Table} table @param {Session} session @param {() => Promise<unknown>} load Starts again from the server's state. */
export async function takeBack(table, session, load) {
  // The choice to take back may be one that is still on its way.
  await session.answered();
  const step = session.state.undo_step;
  if (step === null) throw new Refusal(t("There is nothing to take back in this hand."), 409);
  table.withdraw(step);
  try {
    await session.act("/undo", { step });
  } catch (error) {
    await load();
    throw error;
  }
}

/** @param {Table} table @param {Session} session @param {() => Promise<unknown>} load */
export function wireUndo(table, session, load) {
  const button = find("#undo");
  const render = () => button.toggleAttribute("hidden", session.state.undo_step === null);

  async function undo() {
    const cost = costOfUndo(session.state);
    if (cost && !(await confirmed(t("Take it back?"), cost, t("Take it back"), "primary"))) return;
    await takeBack(table, session, load);
    await sleep(DOUBLE_TAP_MS);
  }

  button.addEventListener("click", attempt(undo));
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || topDialog()) return;
    event.preventDefault();
    if (!event.repeat && !button.hidden) button.click();
  });
  session.onState(render);
  render();
}
