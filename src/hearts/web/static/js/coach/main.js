// The coach at a table in play, which is fetched only for a hint or when its setting is on.

import { loadStyles } from "../lib/art.js";

export { explainHint } from "./hints.js";
export { warnOfMistakes } from "./warnings.js";

await loadStyles("open", "coach");
