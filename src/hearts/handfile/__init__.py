"""A hand as a short text. docs/review.md describes the format.

Reading goes from bytes to lines (`text`), to `tokens`, to what each line states (`lines`, `cards`), to the
one hand that fits it all (`seats`, `tricks`, `fitting`). `doubts` stops it where it would have to guess.
"""

from contextlib import suppress

from hearts.handfile import open_spiel, unfinished
from hearts.handfile.doubts import UnclearHandError, settle
from hearts.handfile.fitting import Reading, fit
from hearts.handfile.lines import Transcript, title_length, transcribe
from hearts.handfile.record import HandRecord
from hearts.handfile.text import FILE_LIMIT, HandFileError, read_lines
from hearts.handfile.tricks import all_tricks
from hearts.handfile.writing import write_hand, write_position
from hearts.rules import Rules
from hearts.rules.position import Position

__all__ = [
    "FILE_LIMIT",
    "HandFileError",
    "HandRecord",
    "read_file",
    "read_hand",
    "write_hand",
    "write_position",
]


def read_hand(data: bytes | str, *, seat: int | str | None = None, rules: Rules | None = None) -> HandRecord:
    """Read a finished hand. Raises `HandFileError`, which names the line and the cause.

    `seat` and `rules` overrule the file. A seat is one of the record's, or text for its `find_seat`.
    """
    lines = read_lines(data)
    try:
        reading = _whole(open_spiel.expanded(transcribe(lines, rules)))
    except HandFileError:
        # Above a hand that is whole without it, a title may say anything: "I passed QS AS KS".
        whole = None
        with suppress(HandFileError):
            whole = _whole(transcribe(lines, rules, title_length(lines)))
        if whole is None or whole.unknown:
            raise
        reading = whole
    return settle(reading, seat)


def read_file(
    data: bytes | str, *, seat: int | str | None = None, rules: Rules | None = None
) -> HandRecord | Position:
    """As `read_hand`, but a hand that is unfinished gives its position."""
    try:
        return read_hand(data, seat=seat, rules=rules)
    except UnclearHandError:
        raise
    except HandFileError:
        file = transcribe(read_lines(data), rules, is_open=True)
        if not unfinished.is_one(file):
            raise
    return unfinished.read(file, seat)


def _whole(file: Transcript) -> Reading:
    return fit(file, all_tricks(file), Reading)
