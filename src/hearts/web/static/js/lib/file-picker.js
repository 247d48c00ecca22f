import { find } from "./dom.js";
import { userAction } from "./notice.js";

/**
 * Make a button open a hidden file input, and run an action on the file that is picked.
 * @param {string} buttonSelector
 * @param {string} inputSelector
 * @param {(file: File) => Promise<unknown>} action
 */
export function onFilePicked(buttonSelector, inputSelector, action) {
  const input = find(inputSelector, HTMLInputElement);
  find(buttonSelector).addEventListener("click", () => input.click());
  input.addEventListener(
    "change",
    userAction(async () => {
      const [file] = input.files ?? [];
      // Without this, picking the same file again would fire no event.
      input.value = "";
      if (file) await action(file);
    }),
  );
}
