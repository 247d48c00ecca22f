import pytest
from playwright.sync_api import sync_playwright

from tools.harness import chromium
from tools.harness.visitor import Visitor
from tools.tour.screens import tour_server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.skip(chromium.MISSING)
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with tour_server(tmp_path_factory.mktemp("browser")) as server:
        yield server


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with a profile of their own. A script error in any of their pages fails the test."""
    visitors = []

    def make(size="small", art=False, server=site, **options):
        # Nobody looks at these pages, and painting them is most of the work.
        visitors.append(Visitor(browser, server, size, art=art, device_scale_factor=0.5, **options))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []


@pytest.fixture
def visitor(visit):
    return visit()
