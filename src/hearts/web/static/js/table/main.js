// The page on which a game is played: a table, its source, and the controls around it.

import { fetchModule, Refusal, request, THINKING_MS } from "../lib/api.js";
import { loadSheet } from "../lib/art.js";
import { find } from "../lib/dom.js";
import { notify, onPress } from "../lib/notice.js";
import { confirmed, wirePanels } from "../lib/panel.js";
import { onScreenChange, topDialog } from "../lib/screens.js";
import { settings, wireSettings } from "../lib/settings.js";
import { t } from "../lib/words.js";
import { acceptsHelp } from "./assisted.js";
import { wireControls } from "./controls.js";
import { direct, explainRefusal } from "./director.js";
import { createWire } from "./live.js";
import { showLastTrick } from "./recall.js";
import { createSession } from "./session.js";
import { showSheet } from "./sheet.js";
import { createTable } from "./table.js";

const OFFLINE = t("Connection lost. Your game is saved. Trying again…");
const NO_AIDS = t("That aid couldn't be fetched. Check your connection, and reload the page.");

const multiplayer = document.querySelector("#lobby") ? await import("../multiplayer/main.js") : undefined;
const element = find("#table");
const path = `/api/games/${element.dataset.id}`;
const wire = createWire(path, "watching" in element.dataset);
const session = createSession(wire, showTrouble);
// A shared device may have changed hands, so it is covered first.
const load = () =>
  session.load("sharedDevice" in element.dataset ? "/cover" : undefined).catch(explainRefusal);
const source = {
  ...direct(session, load),
  hint,
  mayHint: () => acceptsHelp(session.state, t("Show a hint?"), t("Show the hint")),
};
const table = createTable(element, multiplayer?.inCompany(source, session) ?? source);
const fetchCoach = () => import("../coach/main.js").catch(() => notify(NO_AIDS));

/** @param {Error | null} failure */
function showTrouble(failure) {
  const sentence = failure
    ? failure instanceof Refusal
      ? failure.message
      : OFFLINE
    : session.state?.bot_trouble;
  if (sentence) find("#offline span").textContent = sentence;
  find("#offline").hidden = !sentence;
  find("#offline").classList.toggle("lasting", !failure);
}

/** @param {() => string[]} chosen @returns {Promise<{cards: string[], reason: import("../lib/dom.js").Content}>} */
async function hint(chosen) {
  const given = await request("GET", `${path}/hint`, undefined, THINKING_MS);
  const coach = await fetchCoach();
  return coach ? { ...given, reason: coach.explainHint(table.game, path, given, chosen) } : given;
}

async function resign() {
  const cost = t("The match ends as a loss. For your rating, the hand in play counts as 26 points.");
  if (!(await confirmed(t("Resign the match?"), cost, t("Resign")))) return;
  await session.load("/resign");
  find("#pause", HTMLDialogElement).close();
}

let isCoached = false;

async function followCoach() {
  if (isCoached || !settings.coach || !session.state?.traits.undo) return;
  isCoached = true;
  (await fetchCoach())?.watchChoices(table, session, load);
}

/** @type {ReturnType<typeof import("../aids/main.js").createAids> | undefined} */
let aids;

/** The counter and the list of tricks are fetched only for a player who wants one, at a table that allows them. */
async function followAids() {
  if (!aids && document.querySelector("#counter") && (settings.counter || settings.all_tricks)) {
    const loaded = await import("../aids/main.js").catch(() => notify(NO_AIDS));
    if (loaded) aids ??= loaded.createAids(table.game);
  }
  aids?.render();
}

let hasUndo = false;

/** Undo is fetched once there is something to take back. @param {import("../lib/types.js").State} state */
async function offerUndo({ undo_step: step }) {
  if (hasUndo || step === null) return;
  hasUndo = true;
  /** @type {typeof import("./undo.js")} */
  const { wireUndo } = await fetchModule("table/undo");
  wireUndo(table, session, load);
}

session.onState(offerUndo);
session.onState(() => showTrouble(null));
loadSheet("ranks");
wirePanels();
wireSettings(() => {
  table.refresh();
  followAids();
  followCoach();
});
multiplayer?.wireMultiplayer(table, session);
onPress("#resign", resign);
onPress("#reveal", () => session.load("/reveal"));
if (!multiplayer) onScreenChange(() => table.setPaused(topDialog() !== undefined));
wireControls(table);
// A page restored by the back button would show a stale table, or someone else's cards.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

await followAids();
await (multiplayer?.enter(session) ?? load());
followCoach();
find("#last-trick").addEventListener("click", () => showLastTrick(table.game, aids?.everyTrick()));
find("#sheet").addEventListener("click", () => showSheet(table.game, session.state));
wire.listen({
  onState: (state) => session.receive(state).catch(explainRefusal),
  onChange: (version) => session.refresh(version).catch(explainRefusal),
  onReaction: (seat, reaction) => multiplayer?.showReaction(table, seat, reaction),
});
