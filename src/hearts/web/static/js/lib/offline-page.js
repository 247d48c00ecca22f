// On a server's pages, this installs `offline-worker.js`.

import { ON_DEVICE } from "./host.js";
import { LANGUAGE } from "./i18n.js";

/** So that the page's own requests come first. */
const DELAY_MS = 1000;

const script = new URL(`../offline-worker.js?lang=${LANGUAGE}`, import.meta.url);
const register = () =>
  navigator.serviceWorker?.register(script, { scope: "/" }).catch(() => "It isn't allowed.");
if (!ON_DEVICE) setTimeout(register, DELAY_MS);
