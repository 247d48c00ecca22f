"""A language for tests: a third longer than English, and in Greek letters, so that Latin ones stand out."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters

from babel.messages import Catalog

from tools import translate

CODE = "el"
"""With this code, dates and lists come in Greek letters too."""

_GREEK = "αβςδεφγηιϊκλμνοπθρστυϋωχψζ"
_LETTERS = str.maketrans(ascii_letters, _GREEK + _GREEK.upper())
_KEPT = re.compile(rf"({translate.BLANK.pattern}|<[^>]*>|&\w+;|[AKQJ][♣♦♥♠]|^J Q K$)")


def stretched(text: str) -> str:
    return "".join(
        piece if index % 2 else re.sub("[aeiourl]", r"\g<0>\g<0>", piece).translate(_LETTERS)
        for index, piece in enumerate(_KEPT.split(text))
    )


@cache
def catalogue() -> Catalog:
    made = Catalog(CODE, header_comment="")
    for each in translate.in_source():
        if each.id:
            text = stretched(each.id) if isinstance(each.id, str) else tuple(map(stretched, each.id))
            made.add(each.id, text, each.locations, context=each.context)
    return made


def environment(folder: Path) -> dict[str, str]:
    """The environment variables with which `seeded.py` offers this language."""
    translate.write(catalogue(), path := folder / f"{CODE}.po")
    return {"EXTRA_CATALOGUE": str(path)}
