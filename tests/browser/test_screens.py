"""Every screen fits each size, with and without "Easy to see" and 200% text, passes axe, and is translated."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tools.harness import pseudo
from tools.harness.reading import untranslated
from tools.tour.misfits import misfits
from tools.tour.screens import TOURS, tour_server, views

pytestmark = pytest.mark.slow

AXED = {("phone", "plain"), ("phone", "easy-large")}


@pytest.fixture
def site(tmp_path_factory):
    """A server for each tour, so that its deals and boards don't depend on the tests before it."""
    with tour_server(tmp_path_factory.mktemp("tour")) as server:
        yield server


def violations(page, axe):
    """`Axe.run` would send its half a megabyte of script again each time, and bring the whole report back."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.axe_script)
    return page.evaluate("""async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
    }""")


def faults_of(visitor, screen):
    """For a screen that no tour reaches."""
    page, faults = visitor.page, violations(visitor.page, Axe())
    for size in ("small", "sideways", "desktop", "phone"):
        visitor.resize(size)
        faults += [f"{size}: {fault}" for fault in misfits(page, screen, size, "plain", visitor.language)]
    return faults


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


def test_screens_are_translated_and_have_room_for_longer_words(visit, tmp_path):
    faults = []
    with tour_server(tmp_path, pseudo.CODE) as server:
        for tour in TOURS:
            visitor = visit(art=True, server=server, language=pseudo.CODE)
            for screen in tour(visitor, server):
                for size in ["desktop", "small"]:
                    visitor.resize(size)
                    found = misfits(visitor.page, screen, size, "plain", pseudo.CODE)
                    faults += [f"{screen}, {size}: {fault}" for fault in found]
            assert visitor.page.get_attribute("html", "lang") == pseudo.CODE
            visitor.page.close()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_screens_fit_in_german(visit, site, tour):
    visitor = visit(language="de")
    faults = [
        f"{screen}, {size}, {look}: {fault}"
        for screen in tour(visitor, site)
        for size, look in views(visitor, ["small", "short-phone", "sideways", "desktop"], ["plain", "large"])
        for fault in misfits(visitor.page, screen, size, look, "de")
    ]
    assert not faults, "\n".join(faults)


def test_the_tour_notices_english(visitor):
    visitor.page.set_content(
        '<p>Ψοουυ, Hazel: Q♠ <code>hearts</code></p><p hidden>Ψοουυ won</p><img alt="Moon"><a aria-label="Back"></a>'
    )
    assert untranslated(visitor.page) == ["Ψοουυ won", "Moon", "Back"]
