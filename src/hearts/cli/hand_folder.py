"""`hearts arena --save`: a folder of hand files, and which of them A should study."""

import heapq
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from hearts.arena import Round
from hearts.arena.duplicates import Duplicate, Playings
from hearts.coach import HandRecord, write_hand
from hearts.rules import Hand, HeartsError, InvalidInputError

_NAMED = 5


@dataclass(frozen=True)
class Setback:
    """A deal that A lost, by the file and the seat in which it did worst."""

    file: str
    lost: int
    """All A's points in both hands, less all B's."""
    seat: int
    a_score: int
    b_score: int


class HandFolder:
    """Writes each round as it ends, so a long contest needs little memory, and a stopped one has files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved = 0
        self.worst: list[Setback] = []
        try:
            path.mkdir(parents=True, exist_ok=True)
            earlier = [*path.glob("deal-*.txt"), *path.glob("match-*.txt")]
        except FileExistsError:
            raise InvalidInputError(f"Can't save hands in {path}: it is a file, not a folder.") from None
        except OSError as error:
            raise InvalidInputError(f"Can't save hands in {path}: {error.strerror}.") from None
        if earlier:
            raise InvalidInputError(
                f"{path} already holds saved hands, such as {min(earlier).name}. "
                "Choose another folder, or move them first."
            )

    def add(self, played: Round, playings: Playings) -> None:
        for number, hands in enumerate(zip_longest(*playings), 1):
            stem = (
                f"match-{played.number:04}-hand-{number:02}"
                if played.is_match
                else f"deal-{played.number:04}"
            )
            files = [self.path / f"{stem}-{half}.txt" for half in (1, 2)]
            # One playing of a match can outlast the other, and its last hands then have no duplicate.
            duplicate = Duplicate(hands) if all(hands) else None
            for a_seat, hand in enumerate(hands):
                if hand:
                    cost = duplicate.loss if duplicate else hand.scores.__getitem__
                    self._write(files[a_seat], hand, max(a_seat, a_seat + 2, key=cost))
            if duplicate and duplicate.whole_loss > 0:
                seat = max(range(4), key=duplicate.loss)
                setback = Setback(str(files[seat % 2]), duplicate.whole_loss, seat, *duplicate.scores(seat))
                self.worst = heapq.nlargest(_NAMED, [*self.worst, setback], key=lambda each: each.lost)

    def _write(self, file: Path, hand: Hand, seat: int) -> None:
        names = tuple(f"{'AB'[(other - seat) % 2]}{other}" for other in range(4))
        try:
            with file.open("x", encoding="utf-8") as stream:
                stream.write(write_hand(HandRecord(hand, names, seat)))
        except OSError as error:
            raise HeartsError(f"Can't write {file}: {error.strerror}.") from None
        self.saved += 1
