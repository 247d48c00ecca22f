"""Every screen fits each size, with and without "Easy to see" and 200% text, and passes axe."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.misfits import misfits
from tests.browser.tour import TOURS, views

pytestmark = pytest.mark.slow

AXED = {("phone", "plain"), ("phone", "easy-large")}


def violations(page, axe):
    """`Axe.run` would send its half a megabyte of script again each time, and bring the whole report back."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.axe_script)
    return page.evaluate("""async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
    }""")


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_screens_fit_and_are_accessible(visit, site, tour):
    visitor, axe = visit(art=True), Axe()
    faults, seen = [], []
    for screen in tour(visitor, site):
        seen.append(screen)
        for size, look in views(visitor):
            found = misfits(visitor.page, screen, size, look)
            if (size, look) in AXED or (screen, size, look) == ("review", "desktop", "plain"):
                found += violations(visitor.page, axe)
            faults += [f"{screen}, {size}, {look}: {fault}" for fault in found]
    assert seen
    assert not faults, "\n".join(faults)
