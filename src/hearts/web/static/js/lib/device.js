// The settings that belong to this device and not to the profile. They are words in a cookie, so that the
// server can draw a page with them.

/** @typedef {Record<(typeof SWITCHES)[number], boolean>} Switches */

const SWITCHES = /** @type {const} */ ([
  "easy_to_see",
  "tap_to_collect",
  "counter",
  "all_tricks",
  "hide_points",
]);
const LIFE_SECONDS = 400 * 24 * 3600;

const kept = () => document.cookie.match(/(?:^|; )hearts_device=([\w.]+)/)?.[1].split(".") ?? [];

/** @param {string[]} words */
function keep(words) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no cookie store
  document.cookie = `hearts_device=${words.join(".")}; path=/; max-age=${LIFE_SECONDS}; samesite=lax`;
}

/**
 * Keep one setting, and have `saveElsewhere` keep it if it isn't the device's. Of the speeds, only slow is.
 * @param {Record<string, string | boolean>} change
 * @param {(change: object) => Promise<unknown>} saveElsewhere
 */
export async function saveOnDevice(change, saveElsewhere) {
  const [[name, value]] = Object.entries(change);
  const isSwitch = SWITCHES.some((each) => each === name);
  const [word, isOn] = isSwitch ? [name, value] : ["slow", value === "slow"];
  if (!isSwitch && !isOn) await saveElsewhere(change);
  if (isSwitch || name === "speed")
    keep([...kept().filter((each) => each !== word), ...(isOn ? [word] : [])]);
}

// Safari gives a script's cookie a week, so each visit renews it.
if (kept().length > 0) keep(kept());
