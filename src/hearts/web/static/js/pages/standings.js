// Keeping a challenge's standings up to date. The server draws them, as it does when the page loads.

import { COACH_TIMEOUT_MS, isFailure, navigate, request, retry, sleep } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { LANGUAGE } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { topDialog } from "../lib/screens.js";

const [PAUSE_MS, PAUSE_EACH_MS] = [3000, 30];

const standings = () => find(".standings");
let drawn = "";

/** Says whether they have changed. A lost connection leaves them as they are. */
export async function refresh() {
  const { challenge, closed } = standings().dataset;
  const options = { headers: { "Accept-Language": LANGUAGE }, signal: AbortSignal.timeout(COACH_TIMEOUT_MS) };
  const html = await fetch(`/challenges/${challenge}/standings${location.search}`, options)
    .then((response) => (response.ok ? response.text() : drawn))
    .catch(() => drawn);
  if (html === drawn || topDialog()) return false;
  drawn = html;
  const focused = document.activeElement?.id;
  standings().replaceWith(
    find(".standings", HTMLElement, new DOMParser().parseFromString(html, "text/html")),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (standings().dataset.closed !== closed) await navigate();
  return true;
}

/** Have Master play the cards, if the reader may see how it did. */
export async function addPar() {
  const { challenge, awaitsPar } = standings().dataset;
  if (awaitsPar === undefined) return;
  try {
    await retry(() => request("GET", `/api/challenges/${challenge}/par`, undefined, COACH_TIMEOUT_MS));
    await refresh();
  } catch (error) {
    if (!isFailure(error)) throw error;
    notify(error.message);
  }
}

/** A larger crowd asks less often. @param {() => unknown} onChange */
export async function follow(onChange) {
  for (;;) {
    await sleep(PAUSE_MS + PAUSE_EACH_MS * Number(standings().dataset.players));
    if (!document.hidden && (await refresh())) onChange();
  }
}
