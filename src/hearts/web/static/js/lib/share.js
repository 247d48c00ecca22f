import { button, el } from "./dom.js";
import { t } from "./i18n.js";
import { notify } from "./notice.js";
import { openPanel } from "./panel.js";

/**
 * Share text by the share sheet, the clipboard or a dialog to copy from.
 * Plain http has no share sheet or clipboard.
 * @param {string} title
 * @param {string} text
 */
export async function share(title, text) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    notify(t("Copied. Paste it wherever you like."));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) offerToCopy(title, text);
  }
}

/** @param {string} title @param {string} text */
function offerToCopy(title, text) {
  const field = el("textarea", { readonly: true, rows: 4, "aria-label": title }, text);
  const copy = () => {
    field.select();
    notify(document.execCommand("copy") ? t("Copied.") : t("Select the text to copy it."));
  };
  openPanel({ title, body: field, actions: [button(t("Copy"), copy, "button primary")] });
  field.select();
}
