"""Photographs each screen at every size and in every look, on one contact sheet, and names what doesn't fit.

`scripts/screenshots` runs this.
"""

import argparse
import base64
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from hearts.i18n import catalogues
from tools.harness import chromium, pseudo
from tools.harness.visitor import LOOKS, SIZES, Visitor
from tools.tour.misfits import misfits
from tools.tour.screens import TOURS, tour_server, views

TALLEST = 4000

Shot = tuple[str, str, bytes]
"""A look, a size and the picture."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    parser.add_argument("--tours", nargs="+", choices=[tour.__name__ for tour in TOURS])
    parser.add_argument("--screens", nargs="+", help="of those that the tours yield")
    parser.add_argument("--sizes", nargs="+", choices=list(SIZES), default=list(SIZES))
    parser.add_argument("--looks", nargs="+", choices=list(LOOKS), default=list(LOOKS))
    parser.add_argument(
        "--language",
        choices=[*catalogues.codes(), pseudo.CODE],
        default="en",
        help=f"{pseudo.CODE} is the pseudo-language",
    )
    parser.add_argument("--first-screen", action="store_true", help="of a page, and not its whole length")
    parser.add_argument("--scale", type=float, default=1, help="device pixels to a CSS pixel")
    return parser.parse_args()


def photograph(visitor: Visitor, screen: str, options: argparse.Namespace) -> Iterator[Shot]:
    page = visitor.page
    page.mouse.move(0, 0)
    for size, look in views(visitor, options.sizes, options.looks):
        for fault in misfits(page, screen, size, look, visitor.language):
            print(f"{screen}, {size}, {look}: {fault}")
        if not options.first_screen and not page.locator("dialog[open], .at-table").count():
            # Playwright's own full-page picture would put the text back to its usual size.
            height = page.evaluate("document.documentElement.scrollHeight")
            page.set_viewport_size({"width": SIZES[size][0], "height": min(height, TALLEST)})
        path = options.out / "single" / f"{screen}-{size}-{look}.jpg"
        yield look, size, page.screenshot(path=path)


def contact_sheet(page: Page, shots: list[Shot], path: Path) -> None:
    """A row for each look. Large screens are shown smaller."""

    def image(size: str, shot: bytes) -> str:
        width = min(SIZES[size][0] * 0.8, 430 if size == "tablet" else 600)
        return f'<img width="{width}" src="data:image/jpeg;base64,{base64.b64encode(shot).decode()}">'

    rows = ["".join(image(*shot[1:]) for shot in row) for _, row in groupby(shots, key=lambda shot: shot[0])]
    style = "body { width: max-content; margin: 0 } p { display: flex; gap: 8px; align-items: start; margin: 8px }"
    page.set_content(f"<style>{style}</style>" + "".join(f"<p>{row}</p>" for row in rows))
    page.screenshot(path=path, full_page=True)


def main() -> None:
    options = parse_options()
    with (
        tempfile.TemporaryDirectory() as folder,
        tour_server(Path(folder), options.language) as server,
        sync_playwright() as driver,
    ):
        browser = chromium.launch(driver)
        sheet_page = browser.new_page(viewport={"width": 100, "height": 100})
        for tour in TOURS:
            if options.tours and tour.__name__ not in options.tours:
                continue
            visitor = Visitor(browser, server, language=options.language, device_scale_factor=options.scale)
            for screen in tour(visitor, server):
                if not options.screens or screen in options.screens:
                    shots = list(photograph(visitor, screen, options))
                    contact_sheet(sheet_page, shots, options.out / f"{screen}.png")
                    print(screen, *visitor.faults)
            visitor.context.close()


if __name__ == "__main__":
    main()
