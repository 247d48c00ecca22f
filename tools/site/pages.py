"""The pages that must exist before Python runs in the browser, drawn here from the app's own templates."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from hearts.device.app import Device, under
from hearts.device.troubles import TROUBLES
from hearts.i18n import ENGLISH, catalogues, reader, say
from hearts.web.fingerprint import FINGERPRINT
from hearts.web.rendering import templates

_DEEPEST = 3
"""The folders in the address of a review, `games/ID/hands/1`."""


def first_visit(scratch: Path) -> Iterator[tuple[str, str]]:
    """The home page in each language, with its file's name."""
    device = Device(str(scratch / "hearts.db"), "https://localhost/", lambda game, version: None)
    with patch.dict(templates.globals, first_visit=True):
        for code in catalogues.codes():
            page = asyncio.run(device.answer("GET", "/", [("accept-language", code)], b"")).body.decode()
            yield "index.html" if code == ENGLISH.code else f"{code}.html", under(".", page)
    device.close()


def not_found() -> str:
    """It can't know how deep in the folder its address is, so it looks for its script at each depth."""
    script = f"static/{FINGERPRINT}/js/device/lost.js"
    tags = [f'<script type="module" src="{"../" * depth}{script}"></script>' for depth in range(_DEEPEST + 1)]
    return "\n".join(["<!doctype html>", "<title>Hearts Hollow</title>", *tags, "404"])


def troubles() -> dict[str, dict[str, dict[str, str]]]:
    """By language and trouble: a sentence, and a page that says it."""
    worded = {}
    for code in catalogues.codes():
        before = reader.set(catalogues.language(code))
        worded[code] = {name: _worded(code, say(sentence)) for name, sentence in TROUBLES.items()}
        reader.reset(before)
    return worded


def _worded(code: str, sentence: str) -> dict[str, str]:
    page = templates.get_template("trouble.html").render(language=code, sentence=sentence)
    return {"sentence": sentence, "page": under(".", page)}
