// The few things that people can say to each other.

import { request } from "../lib/api.js";
import { button, el, find } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { userAction } from "../lib/notice.js";
import { openPanel } from "../lib/panel.js";

/** @type {Record<string, string>} */
const REACTIONS = {
  hello: tc("reaction", "Hello!"),
  nice: tc("reaction", "Well played"),
  oops: tc("reaction", "Oops"),
  ouch: tc("reaction", "Ouch!"),
  thanks: tc("reaction", "Thanks!"),
  moon: tc("reaction", "Mind the moon!"),
};

/** @param {import("../table/source.js").Table} table @param {number} seat @param {string} reaction */
export const showReaction = (table, seat, reaction) => table.speak(seat, REACTIONS[reaction]);

/** @param {import("../table/session.js").Session} session */
export function initReactions(session) {
  find("#react").addEventListener("click", () => {
    const choices = Object.entries(REACTIONS).map(([reaction, words]) =>
      button(words, () => {
        dialog.close();
        userAction(() => request("POST", `/api/games/${session.state.id}/react`, { reaction }))();
      }),
    );
    const dialog = openPanel({ title: t("Say something"), body: el("div", { class: "reactions" }, choices) });
  });
}
