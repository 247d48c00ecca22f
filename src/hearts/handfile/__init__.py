"""A finished hand as a short text. docs/review.md describes the format.

Reading goes from bytes to lines (`text`), to `tokens`, to what each line states (`lines`, `cards`), to the
one hand that fits it all (`seats`, `tricks`, `fitting`). `doubts` stops it where it would have to guess.
"""

from contextlib import suppress

from hearts.handfile import open_spiel
from hearts.handfile.doubts import settle
from hearts.handfile.fitting import fit
from hearts.handfile.lines import title_length, transcribe
from hearts.handfile.record import HandRecord, write_hand
from hearts.handfile.text import FILE_LIMIT, HandFileError, read_lines
from hearts.rules import Rules

__all__ = ["FILE_LIMIT", "HandFileError", "HandRecord", "read_hand", "write_hand"]


def read_hand(data: bytes | str, *, seat: int | str | None = None, rules: Rules | None = None) -> HandRecord:
    """Read a finished hand. Raises `HandFileError`, which names the line and the cause.

    `seat` and `rules` overrule the file. A seat is one of the record's, or text for its `find_seat`.
    """
    lines = read_lines(data)
    try:
        reading = fit(open_spiel.expanded(transcribe(lines, rules)))
    except HandFileError:
        # Above a hand that is whole without it, a title may say anything: "I passed QS AS KS".
        whole = None
        with suppress(HandFileError):
            whole = fit(transcribe(lines, rules, title_length(lines)))
        if whole is None or whole.unknown:
            raise
        reading = whole
    return settle(reading, seat)
