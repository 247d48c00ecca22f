"""A finished hand as a short text. docs/review.md describes the format.

Reading goes from bytes to lines (`text`), to words (`words`), to what each line states (`card_lines`,
`transcript`), to who may sit where (`roster`, `seats`), to the one hand that fits it all (`tricks`, `terms`,
`fitting`).
"""

from collections.abc import Sequence
from contextlib import suppress

from hearts.coach.handfile import open_spiel
from hearts.coach.handfile.fitting import fit
from hearts.coach.handfile.record import HandRecord, write_hand
from hearts.coach.handfile.text import FILE_LIMIT, HandFileError, Line, read_lines
from hearts.coach.handfile.transcript import transcribe, without_title
from hearts.words import msg

__all__ = ["FILE_LIMIT", "HandFileError", "HandRecord", "read_hand", "write_hand"]


def read_hand(data: bytes | str) -> HandRecord:
    """Read a finished hand. Raises `HandFileError`, which names the line and the cause."""
    lines = read_lines(data)
    try:
        return _read(lines)
    except HandFileError:
        # Above a hand that is whole without it, a title may say anything: "I passed QS AS KS".
        with suppress(HandFileError):
            record = _read(without_title(lines))
            if all(record.known_deal):
                return record
        raise


def _read(lines: Sequence[Line]) -> HandRecord:
    transcript = transcribe(lines)
    if transcript.tricks or transcript.holdings:
        return fit(transcript)
    if hand := open_spiel.read(lines):
        return HandRecord(hand)
    raise HandFileError(
        # Translators: A hand file is English in every language. Keep the examples as they are, and also
        # Trick, Deal, Pass, Received, Passing, Rules, left, right, across and keep where they name a line
        # or its value. {key} and {passing} hold such words, {text} is quoted from the file, and {cause} is
        # a whole sentence.
        msg("The file holds no hand: it needs your cards and the 13 tricks, such as 'Trick 1: 2C TC QC AS'.")
    )
