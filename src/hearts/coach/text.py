"""From a file as people type or save it, to numbered lines of a key and a value."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import charset_normalizer

from hearts.rules import InvalidInputError
from hearts.rules.errors import quoted

FILE_LIMIT = 16_384

# A hand file is too short to tell many code pages apart.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]
# No reading is ruled out as too messy, or the UTF-8 of an unusual name could lose to a code page's garbling.
_MOST_MESS = 1.0
_LINE = re.compile(
    r"""[\s"]* (?P<word>passing|pass|rules|totals|target|seat|name|deal|trick) (?![a-z])
    (?: (?<!seat) (?<!totals) (?<!target) \s* (?P<index>[0-9]{1,4}) \b )? \s* [:=\uff1a,;]? (?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_SEPARATORS = re.compile(r"""[\s,;"']+""")
_SPLIT_CARD = re.compile(r"\b(10|[2-9TJQKA]) +([CDSH♣♦♠♥♧♢♤♡])(?!\w)", re.IGNORECASE)


class HandFileError(InvalidInputError):
    code = "invalid_hand_file"


class Line(NamedTuple):
    number: int
    key: str
    """Such as `Passing` or `Deal 2`."""
    value: str

    @property
    def words(self) -> list[str]:
        """The value's parts, without any comment."""
        value = unicodedata.normalize("NFKC", self.value).partition("#")[0]
        visible = "".join(char for char in value if unicodedata.category(char) != "Cf")
        return [word for word in _SEPARATORS.split(_SPLIT_CARD.sub(r"\1\2", visible)) if word]

    def error(self, cause: object) -> HandFileError:
        return HandFileError(f"Line {self.number}: {cause}")


def read_lines(data: bytes | str) -> Iterator[Line]:
    started = False
    for number, raw in enumerate(re.split(r"\r*\n|\r", _decode(data)), 1):
        text = one_line(raw.replace("\ufeff", ""))
        if not text.strip(' ,;"') or text.lstrip('"').startswith("#"):
            continue
        if found := _LINE.match(text):
            started = True
            index = "" if found["index"] is None else f" {int(found['index'])}"
            yield Line(number, found["word"].title() + index, found["value"].strip())
        elif started or ":" in text:
            # Anything else above the first key is a title.
            raise Line(number, "", text).error(
                f"{quoted(text)} doesn't start with "
                "Passing, Rules, Totals, Target, Seat, Name, Deal, Pass or Trick."
            )


def one_line(text: str) -> str:
    """Text with no line break, and no control character for a terminal to obey."""
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def _decode(data: bytes | str) -> str:
    if len(data) > FILE_LIMIT:
        raise HandFileError(f"The file is too large: a hand takes at most {FILE_LIMIT:,} bytes.")
    if isinstance(data, str):
        return data
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS).best()
    if text is None:
        raise HandFileError("The file isn't text, or is cut short. Save it as UTF-8.")
    return str(text)
