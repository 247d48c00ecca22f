"""A finished hand with its players."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts.handfile import faults
from hearts.handfile.text import HandFileError
from hearts.i18n import msg, msgc
from hearts.rules import Card, Hand, InvalidInputError, Passing
from hearts.rules.errors import quoted
from hearts.rules.view import SEAT_NAMES, check_seat

NAME_LIMIT = 40

_NUMBERED = (*SEAT_NAMES, msg("Seat {number}", number=4))
YOU = msg("You")
POINTS = (msgc("seat", "South"), msgc("seat", "West"), msgc("seat", "North"), msgc("seat", "East"))
STOCK_NAMES: dict[str, str] = {name: name for name in (*_NUMBERED, *POINTS, YOU)}
"""What a seat is called when a file doesn't name its player, as a message, by its English."""


class ReadHand(Hand):
    """A hand from a file, in which any pass that the file doesn't tell is made up to fit the tricks."""

    made_up: frozenset[int] = frozenset()
    """The seats that gave or received such a pass."""


@dataclass(frozen=True)
class HandRecord:
    hand: Hand
    names: tuple[str, ...] = SEAT_NAMES
    seat: int = 0
    """Whose hand it was, and so whose choices a review values unless told otherwise."""
    unknown_passes: frozenset[int] = frozenset()
    """The seats whose passes the file doesn't tell. In `hand` they are made up to fit the tricks."""
    places: tuple[str, ...] = ("0", "1", "2", "3")
    """The seats' numbers or compass points, as the file has them."""

    @property
    def known_passes(self) -> list[tuple[Card, ...]]:
        return [() if seat in self.unknown_passes else cards for seat, cards in enumerate(self.hand.passes)]

    @property
    def known_deal(self) -> list[tuple[Card, ...]]:
        """Empty for a seat that gave or received an unknown pass. Such a seat can't be reviewed."""
        unknown = with_receivers(self.unknown_passes, self.hand.passing)
        return [() if seat in unknown else cards for seat, cards in enumerate(self.hand.deal)]

    def find_seat(self, text: str) -> int:
        """A seat that can be reviewed, from its place or its player's name."""
        return self.reviewable(find_seat(text, self.names, self.places))

    def reviewable(self, seat: int) -> int:
        check_seat(seat)
        if not self.known_deal[seat]:
            raise HandFileError(faults.UNREVIEWABLE, name=self.names[seat])
        return seat


def with_receivers(givers: frozenset[int], passing: Passing) -> frozenset[int]:
    return givers.union(map(passing.receiver, givers))


def find_seat(text: str, names: Sequence[str], places: Sequence[str]) -> int:
    wanted = text.strip().casefold()
    for labels in (places if places[0].isdecimal() else "0123", names, places):
        if len(seats := [seat for seat, label in enumerate(labels) if label.casefold() == wanted]) == 1:
            return seats[0]
    raise InvalidInputError(f"A seat is {', '.join(places)} or one player's name, not {quoted(text)}.")
