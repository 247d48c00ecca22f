"""The pages that must exist before Python runs in the browser, drawn here from the app's own templates."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from hearts.device.app import Device, under
from hearts.device.troubles import TROUBLES
from hearts.i18n import ENGLISH, catalogues, reader, say
from hearts.web.rendering import templates


def first_visit(scratch: Path) -> Iterator[tuple[str, str]]:
    """The home page in each language, with its file's name."""
    device = Device(str(scratch / "hearts.db"), "https://localhost/", lambda game, version: None)
    with patch.dict(templates.globals, first_visit=True):
        for code in catalogues.codes():
            page = asyncio.run(device.answer("GET", "/", [("accept-language", code)], b"")).body.decode()
            yield "index.html" if code == ENGLISH.code else f"{code}.html", under(".", page)
    device.close()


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
