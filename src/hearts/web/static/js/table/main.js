// The page on which a game is played: a table, its source, and the controls around it.

import { COACH_TIMEOUT_MS, Refusal, request } from "../lib/api.js";
import { loadSprites } from "../lib/art.js";
import { find } from "../lib/dom.js";
import { ON_DEVICE } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { notify, onPress } from "../lib/notice.js";
import { confirmed, initPanels } from "../lib/panel.js";
import { onScreenChange, topDialog } from "../lib/screens.js";
import { initSettings, settings } from "../lib/settings.js";
import { acceptsHelp } from "./assisted.js";
import { createConnection } from "./connection.js";
import { initControls } from "./controls.js";
import { createGameSource, explainRefusal } from "./game-source.js";
import { showLastTrick } from "./last-trick.js";
import { showScoreSheet } from "./score-sheet.js";
import { createSession } from "./session.js";
import { createTable } from "./table.js";
import { initUndo } from "./undo.js";

const OFFLINE = t("Connection lost. Your game is saved. Trying again…");
const NO_AIDS = t("That aid couldn't be fetched. Check your connection, and reload the page.");

const multiplayer = document.querySelector("#lobby") ? await import("../multiplayer/main.js") : undefined;
const element = find("#table");
const path = `/api/games/${element.dataset.id}`;
const connection = createConnection(path, "watching" in element.dataset);
const session = createSession(connection, showFailure);
// A shared device may have changed hands, so it is covered first.
const load = () =>
  session.load("sharedDevice" in element.dataset ? "/cover" : undefined).catch(explainRefusal);
const source = {
  ...createGameSource(session, load),
  hint,
  mayHint: () => acceptsHelp(session.state, t("Show a hint?"), t("Show the hint")),
};
const table = createTable(element, multiplayer?.withPresence(source, session) ?? source);
const fetchCoach = () => import("../coach/main.js").catch(() => notify(NO_AIDS));

/** @param {Error | null} failure */
function showFailure(failure) {
  const sentence = failure
    ? failure instanceof Refusal || ON_DEVICE
      ? failure.message
      : OFFLINE
    : session.state?.bot_trouble;
  if (sentence) find("#offline span").textContent = sentence;
  find("#offline").hidden = !sentence;
  find("#offline").classList.toggle("lasting", !failure);
}

/** @param {() => string[]} chosen @returns {Promise<{cards: string[], reason: import("../lib/dom.js").Content}>} */
async function hint(chosen) {
  const given = await request("GET", `${path}/hint`, undefined, COACH_TIMEOUT_MS);
  const coach = await fetchCoach();
  return coach ? { ...given, ...coach.explainHint(table.context, path, given, chosen) } : given;
}

async function resign() {
  const cost = t("The match ends as a loss. For your rating, the hand in play counts as 26 points.");
  if (!(await confirmed(t("Resign the match?"), cost, t("Resign")))) return;
  await session.load("/resign");
  find("#pause", HTMLDialogElement).close();
}

let isCoached = false;

async function loadCoach() {
  if (isCoached || !settings.coach || !session.state?.traits.undo) return;
  isCoached = true;
  (await fetchCoach())?.warnOfMistakes(table, session, load);
}

/** @type {ReturnType<typeof import("../aids/main.js").createAids> | undefined} */
let aids;

/** The counter and the list of tricks are fetched only for a player who wants one, at a table that allows them. */
async function updateAids() {
  if (!aids && document.querySelector("#counter") && (settings.counter || settings.all_tricks)) {
    const loaded = await import("../aids/main.js").catch(() => notify(NO_AIDS));
    if (loaded) aids ??= loaded.createAids(table.context);
  }
  aids?.render();
}

if (document.querySelector("#undo")) initUndo(table, session, load);
session.onState(() => showFailure(null));
initPanels();
initSettings(() => {
  table.refresh();
  updateAids();
  loadCoach();
});
multiplayer?.initMultiplayer(table, session);
onPress("#resign", resign);
onPress("#reveal", () => session.load("/reveal"));
if (!multiplayer) onScreenChange(() => table.setPaused(topDialog() !== undefined));
initControls(table);
// A page restored by the back button would show a stale table, or someone else's cards.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const carried = document.querySelector("#state-data")?.textContent;
await updateAids();
if (carried) session.begin(JSON.parse(carried));
else await (multiplayer?.firstLoad(session) ?? load());
loadSprites("ranks");
loadCoach();
find("#last-trick").addEventListener("click", () => showLastTrick(table.context, aids?.everyTrick()));
find("#sheet").addEventListener("click", () => showScoreSheet(table.context, session.state));
connection.listen({
  onState: (state) => session.receive(state).catch(explainRefusal),
  onChange: (version) => session.refresh(version).catch(explainRefusal),
  onReaction: (seat, reaction) => multiplayer?.showReaction(table, seat, reaction),
});
