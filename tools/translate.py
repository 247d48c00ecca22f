"""Updates the catalogues from the source's messages, and lists their faults: `scripts/translate [CODE]`."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from babel import localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from hearts.i18n import ENGLISH, catalogues

PACKAGE = Path(__file__).parents[1] / "src" / "hearts"
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract"), ("**.js", "javascript")]
OPTIONS: dict[str, dict[str, object]] = {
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
PAIR = re.compile(r"<(\w+)[^>]*></\1>|\[]")

# Babel's own header has dates that change at each run, and blanks for people and their addresses.
HEADER = r"""{0.header_comment}
msgid ""
msgstr ""
"Language: {0.locale_identifier}\n"
"Plural-Forms: {0.plural_forms}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


@cache
def in_source() -> Catalog:
    template = Catalog()
    for path, _, text, comments, context in extract_from_dir(
        PACKAGE, METHODS, OPTIONS, KEYWORDS, ["Translators:"], strip_comment_tags=True
    ):
        template.add(text, None, [(Path(path).as_posix(), 0)], auto_comments=comments, context=context)
    return template


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's singular and plurals, or its one text."""
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def faults(catalogue: Catalog, template: Catalog | None = None) -> Iterator[str]:
    """A line for each message that is missing, left over, or unlike its source."""
    source = {(each.context, *forms(each.id)): each for each in template or in_source() if each.id}
    found = {(each.context, *forms(each.id)): each for each in catalogue if each.id}
    for key in sorted(source.keys() | found.keys(), key=str):
        if fault := _fault(source.get(key), found.get(key), catalogue.num_plurals):
            yield f"{fault}: {key[1]!r}"


def _fault(source: Message | None, found: Message | None, plurals: int) -> str | None:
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


def _markup(text: str, source: Message) -> tuple[Counter[str], list[str], bool]:
    """A template's message is HTML and a %-format, so a stray quote or per cent sign would break its page."""
    bare = BLANK.sub("", text)
    is_html = any(path.endswith(".html") for path, _ in source.locations)
    marks = MARKUP.findall(bare)
    return Counter(marks), sorted(_unpaired("".join(marks))), is_html and "%" in bare.replace("%%", "")


def _unpaired(marks: str) -> str:
    rest = PAIR.sub("", marks)
    return marks if rest == marks else _unpaired(rest)


def _is_for_scripts(message: Message) -> bool:
    return any(path.endswith(".js") for path, _ in message.locations)


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        file.write(HEADER.format(catalogue).lstrip().encode())
        write_po(file, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)


def update(code: str) -> list[str]:
    if code == ENGLISH.code or not (code.isalpha() and code.islower() and localedata.exists(code)):
        return [f"{code!r} can't have a catalogue. Name a new language with no region, as in 'it'."]
    path = catalogues.FOLDER / f"{code}.po"
    catalogue = catalogues.read(path) if path.exists() else Catalog(code, header_comment="")
    catalogue.update(in_source(), no_fuzzy_matching=True)
    write(catalogue, path)
    return [f"{path.name}: {fault}" for fault in faults(catalogue)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "codes", nargs="*", default=list(catalogues.FILES), help="a new code starts a catalogue"
    )
    sys.exit("\n".join(fault for code in parser.parse_args().codes for fault in update(code)) or 0)


if __name__ == "__main__":
    main()
