import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tools.harness import chromium
from tools.harness.device import DeviceVisitor, StaticHost, seed
from tools.harness.visitor import Visitor
from tools.tour.screens import tour_server


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.skip(chromium.MISSING)
        yield playwright


@pytest.fixture(scope="session")
def browser(driver):
    return chromium.launch(driver)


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


@pytest.fixture(scope="session")
def edition(tmp_path_factory, worker_id):
    """The device edition's folder, built once for all of a run's processes."""
    if not shutil.which("npm"):
        pytest.skip("Building the device edition needs Node.js.")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "edition"
    with FileLock(f"{folder}.lock"):
        if not (folder / "sw.js").exists():
            subprocess.run([Path(__file__).parents[2] / "scripts/site", folder], check=True)
            seed(folder)
    return folder


@pytest.fixture
def host(edition):
    with StaticHost(edition) as host:
        yield host


@pytest.fixture
def on_device(driver, browser, tmp_path):
    """Makes a visitor whose browser keeps its data when it is restarted."""
    visitors = []

    def make(url, **options):
        visitors.append(DeviceVisitor(driver, tmp_path / "browser", url, device_scale_factor=0.5, **options))
        return visitors[-1]

    yield make
    for each in visitors:
        each.context.close()
    assert [fault for each in visitors for fault in each.faults] == []
