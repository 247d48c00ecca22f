// The screen changes when a dialog opens or closes, or a `.screen` is shown or hidden.

/** @param {() => void} listener */
export function onScreenChange(listener) {
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target instanceof Element && target.matches("dialog, .screen")))
      listener();
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["open", "hidden"] });
}

/** A dialog that opens over another comes later in the page. */
export const topDialog = () => [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
