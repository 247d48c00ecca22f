"""Photographs every screen at each of the five sizes. `scripts/screenshots` runs this."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.tour import TOURS
from tests.browser.visitor import SIZES, Visitor
from tests.support.server import Server

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--out", type=Path, default=Path("screenshots"))
parser.add_argument("--tours", nargs="+", choices=[tour.__name__ for tour in TOURS])
parser.add_argument("--sizes", nargs="+", choices=list(SIZES), default=list(SIZES))
parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
options = parser.parse_args()

with (
    tempfile.TemporaryDirectory() as folder,
    Server(Path(folder, "data")) as server,
    sync_playwright() as driver,
):
    browser = chromium.launch(driver)
    for tour in TOURS:
        if options.tours and tour.__name__ not in options.tours:
            continue
        visitor = Visitor(browser, server, device_scale_factor=options.scale)
        for screen in tour(visitor, server):
            visitor.page.mouse.move(0, 0)
            for size in options.sizes:
                visitor.resize(size)
                is_long = not visitor.page.locator("dialog[open], .at-table").count()
                visitor.page.screenshot(path=options.out / f"{screen}-{size}.png", full_page=is_long)
            print(screen, *visitor.faults)
        visitor.context.close()
