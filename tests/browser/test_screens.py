"""Every screen fits each of the five sizes, and passes axe."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import TOURS
from tests.browser.visitor import SIZES

pytestmark = pytest.mark.slow

# These may run to more than one screenful.
LONG_DIALOGS = {"rules", "settings", "new-shared", "new-friends"}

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
  if (!all("#table, #cover").length) return faults;
  if (page.scrollHeight > innerHeight) faults.push("the table scrolls");

  const parts = all(`#totals, .signs .sign, .lamp, #lantern .sign, .screen .tool, .seat-face, .seat-name, .chip,
    .fan .card, .slot .card, #pass, #pass-count, #prompt, .words button, #hand .card, .cover-card > *`);
  const group = (each) => each.closest(".seat, #hand") ?? each;
  parts.forEach((one, index) => {
    const a = one.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) faults.push(`${named(one)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 1 && group(one) !== group(other)) faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  });
  return [...new Set(faults)];
}"""

# The cards for which some corner of a square of this side, within the button, belongs to something else.
CRAMPED = """(side) => [...document.querySelectorAll("button[data-card]")].filter((card) => {
  const { left, top } = card.getBoundingClientRect();
  const edges = [1, side - 1];
  return edges.some((x) => edges.some((y) => !card.contains(document.elementFromPoint(left + x, top + y))));
}).map((card) => card.dataset.card)"""


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_screens_fit_and_are_accessible(visit, site, tour):
    visitor, axe = visit(art=True), Axe()
    page = visitor.page
    faults, seen = [], []
    for screen in tour(visitor, site):
        seen.append(screen)
        for size in reversed(SIZES):
            visitor.resize(size)
            found = page.evaluate(MISFITS, screen in LONG_DIALOGS)
            if screen in ("passing", "first-trick") and size in ("small", "phone"):
                found += page.evaluate(CRAMPED, 40 if size == "small" else 44)
            if size == "phone" or (screen, size) == ("review", "desktop"):
                violations = axe.run(page).response["violations"]
                found += [f"{each['id']}: {each['nodes'][0]['target']}" for each in violations]
            faults += [f"{screen}, {size}: {fault}" for fault in found]
    assert seen
    assert faults == []
