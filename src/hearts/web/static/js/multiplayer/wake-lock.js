// Keeps the screen on while other people may be waiting. Plain http has no wake lock.

/** @param {import("../table/session.js").Session} session */
export function holdWakeLock(session) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;

  function update() {
    // The browser lets go by itself when the page is hidden.
    if (document.hidden || session.state?.phase === "over") {
      held?.then((lock) => lock?.release());
      held = undefined;
    } else {
      // It is refused on a low battery, for one.
      held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    }
  }

  session.onState(update);
  document.addEventListener("visibilitychange", update);
}
