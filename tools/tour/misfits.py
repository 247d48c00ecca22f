"""What is wrong with the layout of the screen that a page is showing."""

from playwright.sync_api import Page

from tools.harness import pseudo
from tools.harness.reading import untranslated
from tools.harness.visitor import Visitor

# These may run to more than one screenful.
LONG_DIALOGS = {
    "rules",
    "settings",
    "new-shared",
    "new-friends",
    "new-challenge",
    "count",
    "every-trick",
    "assisted-details",
    "daily-details",
    "review-more",
    "board-menu",
    "board-terms",
    "board-paste",
    "friends-menu",
    "sun-summary",
    "show-me",
    "themes",
}
# At 390×664, in the plain look, these pages take no more than this many screens.
SCREENFULS = {
    "home": 1,
    "home-challenge": 1,
    "home-hosted": 1,
    "home-resume": 1,
    "home-result": 1,
    "new-hollow": 2,
    "habits": 2,
}

MISFITS = """(mayScroll) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const named = (each) => each.id || `${each.parentElement.className} > ${each.className}`;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const body of all(".panel-body")) {
    if (body.scrollWidth > body.clientWidth) faults.push("a dialog scrolls sideways");
    if (body.scrollHeight > body.clientHeight + 1 && !mayScroll) faults.push("a dialog scrolls");
  }
  if (all(".entry > :is(b, small)").some((line) => line.scrollWidth > line.clientWidth)) faults.push("an entry is cut off");
  const isCut = (each) => each.scrollWidth > each.clientWidth && each.clientWidth > 1;
  for (const name of all("bdi").filter((each) => /^(Fennel|Olwen|Pip)$/.test(each.textContent))) {
    if (isCut(name) || (name.parentElement.childNodes.length === 1 && isCut(name.parentElement))) faults.push(`${name.textContent} is cut short in ${named(name.parentElement)}`);
  }
  for (const button of all(":is(.review, .lines, .coaching, .screen :is(.tools, .top)) :is(button, .button, summary):not(#counter, [data-key])")) {
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44) faults.push(`${named(button)} is too small to tap`);
  }
  if (all("[data-key]").some((key) => key.offsetWidth < 23 || key.offsetHeight < 42 || isCut(key))) faults.push("a key is too small");
  if (all(".diagram p").some(isCut)) faults.push("a suit is cut off");
  if (all("#guide").some((guide) => guide.scrollHeight > guide.clientHeight + 1)) faults.push("the guide's words don't fit");
  const open = all(".open-table").at(-1);
  if (!open && !all("#table, #cover").length) return faults;
  if (!open && page.scrollHeight > innerHeight) faults.push("the table scrolls");
  const edge = open?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);

  const parts = open ? all(".who > *, .card, .diagram").filter((each) => open.contains(each)) : all(`#totals, #counter, .signs .sign, .lamp, #lantern .sign, .screen .tool, .seat-face, .seat-name, .chip,
    .fan .card, .slot .card, #pass, #pass-count, #prompt, #guide, #tricks, .voids, #onward, .plaque, .words .button, .bubble, .screen .notice, #gallery, #hand .card, .cover-card > *`);
  const group = (each) => each.closest(open ? ".held, .trick" : ".seat, #hand, #lantern") ?? each;
  parts.forEach((one, index) => {
    const a = one.getBoundingClientRect();
    if (a.left < edge.left || a.top < edge.top || a.right > edge.right || a.bottom > edge.bottom) faults.push(`${named(one)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 1 && group(one) !== group(other)) faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  });
  return [...new Set(faults)];
}"""

# The cards that don't show a square touch target with sides of this many pixels.
CRAMPED = """(side) => [...document.querySelectorAll("button[data-card]")].filter((card) => {
  const { left, top } = card.getBoundingClientRect();
  const edges = [1, side - 1];
  return edges.some((x) => edges.some((y) => !card.contains(document.elementFromPoint(left + x, top + y))));
}).map((card) => card.dataset.card)"""


# Visible text that overlaps other text, spills out of its box, or is split in the middle of a word.
OVERPRINTS = """() => {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const lines = [];
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    const words = `“${node.data.trim().slice(0, 24)}”`;
    if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(".unseen, svg, .bubble, #notices") || (!parent.closest("#moonrise") && root.querySelector("#moonrise:not([hidden])"))) continue;
    const range = new Range();
    for (const { 0: word, index } of parent.closest("bdi, code, .table-link") ? [] : node.data.matchAll(/[a-zß-ÿ\xad]{4,}|[0-9][0-9.,]+/gi)) {
      if (word.includes("\xad")) continue; // A soft hyphen.
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`“${word}” is split`);
    }
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      let [left, right, top, bottom] = [line.left, line.right, line.top + line.height / 5, line.bottom - line.height / 5];
      for (let box = parent; box !== root.parentElement; box = box.parentElement) {
        const edges = box.getBoundingClientRect();
        const { overflowX, textOverflow } = getComputedStyle(box);
        const spills = right - left > 1 && bottom > top && (left < edges.left - 2 || right > edges.right + 2);
        const holds = box.matches("body, dialog, td, th, li, dd, dt, .button, .leaf, label, .calendar, .sign");
        if (spills && holds && textOverflow !== "ellipsis" && !box.matches(".columns")) faults.push(`${words} spills out`);
        if (overflowX === "visible") continue;
        [left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)];
        [top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
      }
      if (right > left && bottom > top) lines.push({ node, words, left, right, top, bottom });
    }
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 1 && a.node !== b.node) faults.push(`${a.words} is printed over ${b.words}`);
    }
  });
  return [...new Set(faults)];
}"""


def with_longest_reason(visitor: Visitor, selector: str) -> None:
    """Fill an element with as many words as the coach may use, in the page's language."""
    words = visitor.page.locator("#rules p:not([hidden])").all_text_contents()
    text = " ".join(" ".join(words).split()[:30])
    visitor.page.locator(selector).evaluate("(element, text) => element.replaceChildren(text)", text)


def misfits(page: Page, screen: str, size: str, look: str, language: str = "en") -> list[str]:
    may_scroll = screen in LONG_DIALOGS or look != "plain" or size == "small-sideways" or language != "en"
    found: list[str] = page.evaluate(MISFITS, may_scroll) + page.evaluate(OVERPRINTS)
    if screen in SCREENFULS and (size, look) == ("short-phone", "plain"):
        screens = page.evaluate("document.documentElement.scrollHeight / innerHeight")
        found += [f"it takes {screens:.2f} screens"] * (screens > SCREENFULS[screen])
    if screen in ("passing", "first-trick") and size in ("small", "phone", "short-phone"):
        found += page.evaluate(CRAMPED, 40 if size == "small" else 44)
    if language == pseudo.CODE:
        found += [f"“{text}” is untranslated" for text in untranslated(page)]
    return found
