// Taking a choice back: the button and its shortcut.

import { Refusal, sleep } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { topDialog } from "../lib/screens.js";
import { acceptsHelp } from "./assisted.js";
import { DOUBLE_TAP_MS } from "./decision.js";

/** @import {Session} from "./session.js" */
/** @import {Table} from "./source.js" */

/** @param {Table} table @param {Session} session @param {() => Promise<unknown>} load Reloads the whole state. */
export async function takeBack(table, session, load) {
  // The move to take back may not have reached the server yet.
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
export function initUndo(table, session, load) {
  const button = find("#undo");
  const render = () => button.toggleAttribute("hidden", session.state.undo_step === null);

  async function undo() {
    if (!(await acceptsHelp(session.state, t("Take it back?"), t("Take it back")))) return;
    await takeBack(table, session, load);
    await sleep(DOUBLE_TAP_MS);
  }

  button.addEventListener("click", userAction(undo));
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || topDialog()) return;
    event.preventDefault();
    if (!event.repeat && !button.hidden) button.click();
  });
  session.onState(render);
}
