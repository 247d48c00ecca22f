// "Review a hand file". If the file leaves its seat or its rules in doubt, it is sent again with the answer.

import { navigate, request } from "../lib/api.js";
import { onFilePicked } from "../lib/file-picker.js";
import { askSeatAndRules } from "../review/seat-and-rules.js";
import "./site.js";

onFilePicked("#open-hand", "#hand-file", async (file) => {
  const answer = await request("POST", "/api/hands?ask=true", file);
  if (answer.token) await navigate(`/hands/${answer.token}`);
  else askSeatAndRules(answer, (query) => request("POST", `/api/hands?${query}`, file));
});
