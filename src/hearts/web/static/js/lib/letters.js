// Cards in text: court cards take the language's own letters, and a suit sign is never drawn as an emoji.

const [J, Q, K] = (globalThis.document?.documentElement.dataset.courts ?? "J Q K").split(" ");

/** @type {Record<string, string>} */
export const LETTERS = { T: "10", J, Q, K };

/** @param {string} rank As in a card's code. */
export const rankLabel = (rank) => LETTERS[rank] ?? rank;

/** Safari ignores `font-variant-emoji`, so each sign is followed by the selector that asks for text. @param {string} text */
export const lettered = (text) =>
  text.replace(/([JQK]?)([♣♦♠♥])(?!\ufe0e|\ufe0f)/g, (_, rank, suit) => `${rankLabel(rank)}${suit}\ufe0e`);

/** Do the same for the text that the server wrote into a page, apart from players' own. @param {Element} element */
export function letterPage(element) {
  for (const node of element.childNodes) {
    if (node instanceof Text && /[♣♦♠♥]/.test(node.data)) node.data = lettered(node.data);
    else if (node instanceof Element && !node.matches("bdi, script, svg")) letterPage(node);
  }
}
