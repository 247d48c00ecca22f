"""Finding English labels on a page in another language, and finding English that was left on one."""

import re
from functools import cache

from babel import Locale
from babel.messages import Catalog
from playwright.sync_api import Page

from hearts.i18n import ENGLISH, catalogues
from tools.harness import pseudo
from tools.harness.seeded import LONGEST_FIRST_NAME
from tools.translate import BLANK, forms

# Hidden text counts too: closed dialogs, and what only a screen reader is told.
ALL_TEXT = """() => {
  const exempt = "script, style, [data-sheet], code, kbd, .table-code, .table-link";
  const texts = [];
  for (const each of document.querySelectorAll("*")) {
    if (each.closest(exempt)) continue;
    for (const node of each.childNodes) if (node instanceof Text) texts.push(each.matches("noscript") ? node.data.replace(/<.*?>/g, "") : node.data);
    for (const { name, value } of each.attributes) {
      if (/^(aria-(label|.*description|valuetext)|title|alt|placeholder)$/.test(name)) texts.push(value);
    }
    if (each.matches("meta:is([name=description], [property$=title], [property$=description])")) texts.push(each.content);
  }
  return [...new Set(texts)];
}"""

_ALL_NAMES = [
    *["Zoë", "<b>Bo</b>", "Wilhelmina Wolkenkuckucksheim II"],
    *["Hearts Hollow", LONGEST_FIRST_NAME, "Host", "Guest", "Hazel", "Fennel", "Bartholomew", "Olwen", "Pip"],
    *["South", "West", "North", "East"],
    *(str(Locale.parse(code).language_name).capitalize() for code in catalogues.codes()),
]
_ADDRESS, _TABLE_CODE = r"https?://\S+", r"\b[2-9B-DF-HJ-NP-TV-XZ]{6}\b"
_NEVER_TRANSLATED = re.compile("|".join([_ADDRESS, _TABLE_CODE, *map(re.escape, _ALL_NAMES)]))


def as_shown(text: str) -> str:
    """A page follows each suit sign with the selector that keeps it from being drawn as an emoji."""
    return re.sub("[♣♦♠♥]", "\\g<0>\ufe0e", text)


def untranslated(page: Page) -> list[str]:
    """Each text with a Latin word in it, on a page in the pseudo-language. Single letters, such as ranks, don't count."""
    return [
        text.strip()
        for text in page.evaluate(ALL_TEXT)
        if re.search("[A-Za-z]{2}", _NEVER_TRANSLATED.sub(" ", text))
    ]


@cache
def _catalogue(language: str) -> Catalog:
    return pseudo.catalogue() if language == pseudo.CODE else catalogues.read(catalogues.FILES[language])


def _pattern(text: str) -> str:
    pieces = BLANK.split(re.sub(r"<[^>]*>|[][]", "", text))
    pattern = ".*".join(r"\s+".join(map(re.escape, piece.split())) for piece in pieces)
    # Playwright drops soft hyphens from some text, and not from all.
    return pattern.replace("\xad", "\xad?")


def label(english: str, language: str) -> str | re.Pattern[str]:
    """What Playwright should look for: the translation of any message that has these words in it."""
    if language == ENGLISH.code:
        return english
    patterns = [
        _pattern(text)
        for each in _catalogue(language)
        if english.lower() in BLANK.sub("", " ".join(forms(each.id))).lower()
        for text in forms(each.string)
        if text
    ]
    assert patterns, f"No message in {language!r} translates {english!r}."
    return re.compile("|".join(patterns))
