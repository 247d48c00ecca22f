"""Collects the source's messages, and finds what is wrong with a catalogue. `scripts/translate` runs this."""

import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from hearts.words import catalogues

PACKAGE = Path(__file__).parents[2] / "src" / "hearts"
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"), ("**.js", "javascript")]
OPTIONS = {
    "**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"},
    "**.js": {"parse_template_string": True, "jsx": False},
}
KEYWORDS = {
    **dict.fromkeys(["msg", "t", "_", "gettext"], (1,)),
    **dict.fromkeys(["msgn", "tn", "ngettext"], (1, 2)),
    **dict.fromkeys(["msgc", "tc", "pgettext"], ((1, "c"), 2)),
}

BLANK = re.compile(r"\{\w+}|%\(\w+\)s")
MARKUP = re.compile(r"""<[^>]*>|[][{}<>"]""")


@cache
def in_source():
    template = Catalog()
    for path, _, text, comments, context in extract_from_dir(
        PACKAGE, METHODS, OPTIONS, KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        template.add(text, None, [(Path(path).as_posix(), None)], auto_comments=comments, context=context)
    return template


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def faults(catalogue):
    """A line for each message that is missing, left over, or unlike its source."""
    source = {(each.context, *forms(each.id)): each for each in in_source() if each.id}
    found = {(each.context, *forms(each.id)): each for each in catalogue if each.id}
    for key in sorted(source.keys() | found.keys(), key=str):
        if fault := _fault(source.get(key), found.get(key), catalogue.num_plurals):
            yield f"{fault}: {key[1]!r}"


def _fault(source, found, plurals):
    if not source:
        return "no longer in the source"
    if not found or found.fuzzy or not all(forms(found.string)):
        return "missing"
    if _is_for_scripts(source) != _is_for_scripts(found):
        return "has moved"
    if len(forms(found.string)) != (plurals if source.pluralizable else 1):
        return "has the wrong number of forms"
    english, translated = forms(source.id), forms(found.string)
    # A singular may leave out its number, or put it in.
    most, least = (
        set(BLANK.findall(" ".join(english))),
        set.intersection(*(set(BLANK.findall(each)) for each in english)),
    )
    if set(BLANK.findall(translated[-1])) != most or not all(
        least <= set(BLANK.findall(each)) <= most for each in translated
    ):
        return "placeholders differ"
    if any(_markup(each, source) not in [_markup(form, source) for form in english] for each in translated):
        return "markup differs"
    return None


def _markup(text, source):
    """A template's message is HTML and a %-format, so a stray quote or per cent sign would break its page."""
    bare = BLANK.sub("", text)
    is_html = any(path.endswith(".html") for path, _ in source.locations)
    return Counter(MARKUP.findall(bare)), is_html and "%" in bare.replace("%%", "")


def _is_for_scripts(message):
    return any(path.endswith(".js") for path, _ in message.locations)


def write(catalogue, path):
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update(code):
    path = catalogues.FOLDER / f"{code}.po"
    blank = Catalog(code, project="Hearts Hollow", header_comment="", fuzzy=False)
    catalogue = catalogues.read(path) if path.exists() else blank
    catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
    write(catalogue, path)
    return [f"{path.name}: {fault}" for fault in faults(catalogue)]


if __name__ == "__main__":
    sys.exit("\n".join(fault for code in sys.argv[1:] or catalogues.FILES for fault in update(code)) or 0)
