// The table page: connects the controls, then loads the game.

import { Refusal } from "../lib/api.js";
import { loadSheet } from "../lib/art.js";
import { find, findAll } from "../lib/dom.js";
import { wirePanels } from "../lib/panel.js";
import { wireSettings } from "../lib/settings.js";
import { setPaused, skip } from "./clock.js";
import { playIfForced, wireDecision } from "./decision.js";
import { accept, load, move } from "./director.js";
import { pickReaction, showReaction } from "./friends.js";
import { game } from "./game.js";
import { moveFocus, renderHand } from "./hand.js";
import { listen } from "./live.js";
import { wireLobby } from "./lobby.js";
import { goal, showLastTrick, showSheet } from "./recall.js";
import { onState, refresh } from "./session.js";
import { wakeSound } from "./sound.js";

const isCovered = () => document.querySelector("dialog[open]") !== null;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape" && event.repeat) return;
  if (isCovered() || find("#table").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    Escape: () => find("#pause", HTMLDialogElement).showModal(),
    ArrowLeft: () => moveFocus(-1),
    ArrowRight: () => moveFocus(1),
    ArrowUp: () =>
      findAll("#pass, #finish, #seat-offer button")
        .find((offer) => offer.offsetParent)
        ?.focus(),
  };
  if (event.key === "Enter" || event.key === " ") skip();
  if (!shortcuts[event.key]) return;
  event.preventDefault();
  shortcuts[event.key]?.();
}

/** The table stands still while any dialog is open. */
function pauseUnderDialogs() {
  const observer = new MutationObserver(() => setPaused(isCovered()));
  observer.observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

function showRulesInForce() {
  find("#goal").textContent = goal();
  for (const rule of findAll("[data-rule]")) {
    const [name, isOn] = (rule.dataset.rule ?? "").split("=");
    rule.hidden = Boolean(game.state.rules[name]) !== (isOn === "on");
  }
}

/** A game that is gone, or no longer ours, is explained by its page. @param {unknown} error */
function explainRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === 404) location.reload();
}

onState(accept);
wireDecision(move);
wirePanels();
wireSettings(() => {
  renderHand();
  playIfForced();
});
if (document.querySelector("#lobby")) wireLobby();
pauseUnderDialogs();
addEventListener("keydown", onKey);
wakeSound();
for (const gesture of ["click", "keyup"]) addEventListener(gesture, wakeSound);
addEventListener(
  "pointerdown",
  ({ target }) => target instanceof Element && !target.closest(".tool") && skip(),
);
// A page restored by the back button would show a stale table, or someone else's cards.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

await Promise.all(["deck", "cast", "icons", "ranks"].map(loadSheet));
await load().catch(explainRefusal);
find("#last-trick").addEventListener("click", showLastTrick);
find("#sheet").addEventListener("click", showSheet);
find("#react").addEventListener("click", pickReaction);
find("[data-opens=rules]").addEventListener("click", showRulesInForce);
listen((version) => refresh(version).catch(explainRefusal), showReaction);
