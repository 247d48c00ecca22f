// Opening a hand file: a finished hand in a review, and any other on the board.

import { addressOf, boardOf } from "../analysis/address.js";
import { navigate, request } from "../lib/api.js";
import { askSeatAndRules } from "./seat-and-rules.js";

/** @import {BoardPosition, Link} from "../lib/types.js" */

/** @param {Link | BoardPosition} found */
const open = (found) => navigate("token" in found ? `/hands/${found.token}` : addressOf(boardOf(found)));

/** If the file leaves its seat or its rules in doubt, it is sent again with the answer. @param {Blob} file */
export async function openHandFile(file) {
  const answer = await request("POST", "/api/hands?ask=true", file);
  if (!answer.doubts) return open(answer);
  askSeatAndRules(answer, async (query) => open(await request("POST", `/api/hands?${query}`, file)));
}
