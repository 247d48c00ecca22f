"""The gettext catalogues. Each is compiled when it is first wanted, so installing takes no extra step."""

import json
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from hearts.i18n import ENGLISH, Language

FOLDER = Path(__file__).parent / "locales"
FILES = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def codes() -> list[str]:
    return [ENGLISH.code, *FILES]


def read(path: Path) -> Catalog:
    # Some editors begin a file with a byte order mark.
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


@cache
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    compiled = BytesIO()
    write_mo(compiled, read(FILES[code]))
    return Language(code, GNUTranslations(BytesIO(compiled.getvalue())))


@cache
def script(code: str) -> bytes:
    """The messages that the pages' scripts use, for `js/lib/i18n.js`."""
    catalogue = read(FILES[code])
    messages = {
        "|".join(filter(None, [each.context, each.id[0] if each.pluralizable else str(each.id)])): each.string
        for each in catalogue
        if not each.fuzzy and any(path.endswith(".js") for path, _ in each.locations)
    }
    table = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    # A gettext plural rule is an expression of C, and so of JavaScript.
    return f"globalThis.catalogue={{plural:n=>Number({catalogue.plural_expr}),messages:{table}}}".encode()
