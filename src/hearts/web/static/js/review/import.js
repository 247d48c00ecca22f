// "Review a hand file". If the file leaves its seat or its rules in doubt, it is sent again with the answer.

import { leave, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { attempt } from "../lib/notice.js";
import { askTerms } from "./terms.js";

const picker = find("#hand-file", HTMLInputElement);
find("#open-hand").addEventListener("click", () => picker.click());
picker.addEventListener(
  "change",
  attempt(async () => {
    const [file] = picker.files ?? [];
    // Cleared, so that the same file can be picked again once it is corrected.
    picker.value = "";
    if (!file) return;
    const answer = await request("POST", "/api/hands?ask=true", file);
    if (answer.token) await leave(`/hands/${answer.token}`);
    else askTerms(answer, (query) => request("POST", `/api/hands?${query}`, file));
  }),
);
