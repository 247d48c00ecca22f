"""From a file as people type or save it, to numbered lines."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import charset_normalizer

from hearts.handfile import faults
from hearts.i18n import msg
from hearts.i18n.formats import figure
from hearts.rules import HeartsError, InvalidInputError

FILE_LIMIT = 16_384
# These two bound the work of trying each way to read a line. Only a remark is ever so long.
_MOST_LINES = 300
_LONGEST_LINE = 1_000

# A hand file is too short to tell many code pages apart.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]
# No reading is ruled out as too messy, or the UTF-8 of an unusual name could lose to a code page's garbling.
_MOST_MESS = 1.0


class HandFileError(InvalidInputError):
    code = "invalid_hand_file"

    def __init__(self, cause: str, at: "Line | None" = None, /, **blanks: object) -> None:
        self.cause = msg(cause, **blanks) if blanks else cause
        super().__init__(msg("Line {line}: {cause}", line=at.number, cause=self.cause) if at else self.cause)


class Line(NamedTuple):
    number: int
    text: str


@contextmanager
def blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except HeartsError as error:
        raise HandFileError(error.sentence, line) from None


def read_lines(data: bytes | str) -> list[Line]:
    """The lines that are neither blank nor comments."""
    texts = (one_line(raw.replace("\ufeff", "")) for raw in re.split(r"\r*\n|\r", _decode(data)))
    lines = [
        Line(number, text[:_LONGEST_LINE])
        for number, text in enumerate(texts, 1)
        if text.strip(' ,;"') and not text.lstrip('"').startswith(("#", "//"))
    ]
    if len(lines) > _MOST_LINES:
        raise HandFileError(faults.TOO_LONG, limit=_MOST_LINES)
    return lines


def one_line(text: str) -> str:
    """Text with no line break, and no control character for a terminal to obey."""
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def _decode(data: bytes | str) -> str:
    if len(data) > FILE_LIMIT:
        raise HandFileError(faults.TOO_LARGE, limit=figure(FILE_LIMIT))
    if isinstance(data, str):
        return data
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS).best()
    if text is None:
        raise HandFileError(faults.NOT_TEXT)
    return str(text)
