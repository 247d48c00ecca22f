// Cards travelling between two places on the screen.

/** The transform that moves and scales `box` onto `target`. @param {DOMRect} box @param {DOMRect} target */
function onto(box, target) {
  const x = target.x + target.width / 2 - (box.x + box.width / 2);
  const y = target.y + target.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(target.width, target.height) / box.width})`;
}

/** @param {import("./context.js").Context} context */
export function createCardMotion({ timeline: { animate }, part }) {
  /**
   * Animate a card from `origin` to where it already is in the layout.
   * @param {Element} card
   * @param {DOMRect} origin
   * @param {number} [delay]
   */
  function flyIn(card, origin, delay = 0) {
    const start = { transform: onto(card.getBoundingClientRect(), origin), opacity: 0 };
    return animate(card, [start, { opacity: 1, offset: 0.3 }, { transform: "none" }], 320, delay);
  }

  /**
   * Carry a card from the hand to the table. It is already painted, so it can move in the very next frame.
   * @param {HTMLElement} face
   * @param {DOMRect} target
   */
  function flyFromHand(face, target) {
    const button = /** @type {HTMLElement} */ (face.parentElement);
    const { x, y } = button.getBoundingClientRect();
    const atRest = new DOMRect(x, y + face.offsetTop, face.offsetWidth, face.offsetHeight);
    const lean = Number.parseFloat(getComputedStyle(face).rotate) || 0;
    button.style.zIndex = "2";
    return animate(
      button,
      [{ transform: "none" }, { transform: `${onto(atRest, target)} rotate(${-lean}deg)` }],
      320,
    );
  }

  /** Animate a card to `target`, and remove it. @param {Element} card @param {DOMRect} target @param {number} [delay] */
  async function flyOut(card, target, delay = 0) {
    const end = { transform: onto(card.getBoundingClientRect(), target), opacity: 0 };
    await animate(card, [{ transform: "none" }, { opacity: 1, offset: 0.75 }, end], 480, delay);
    card.remove();
  }

  /**
   * Animate a temporary card from `origin` to `target`, and remove it.
   * @param {HTMLElement} card
   * @param {DOMRect} origin
   * @param {DOMRect} target
   * @param {number} delay
   */
  function flyAcross(card, origin, target, delay) {
    const sky = part("sky");
    const corner = sky.getBoundingClientRect();
    const width = Math.min(origin.width, origin.height);
    const top = origin.y - corner.y + origin.height / 2 - 0.7 * width;
    Object.assign(card.style, { left: `${origin.x - corner.x}px`, top: `${top}px`, width: `${width}px` });
    sky.append(card);
    return flyOut(card, target, delay);
  }

  return { flyIn, flyFromHand, flyOut, flyAcross };
}
