"""A finished hand with its players, and its clean spelling."""

from dataclasses import dataclass

from hearts.handfile import faults
from hearts.handfile.text import HandFileError, one_line
from hearts.i18n import msg, msgc
from hearts.rules import Card, Hand, InvalidInputError, Passing
from hearts.rules.errors import HandNotOverError, quoted
from hearts.rules.view import check_seat

NAME_LIMIT = 40

_NUMBERED = tuple(msg("Seat {number}", number=number) for number in range(5))
SEAT_NAMES: tuple[str, ...] = _NUMBERED[:4]
YOU = msg("You")
_POINTS = (msgc("seat", "South"), msgc("seat", "West"), msgc("seat", "North"), msgc("seat", "East"))
STOCK_NAMES: dict[str, str] = {name: name for name in (*_NUMBERED, *_POINTS, YOU)}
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
        wanted = text.strip().casefold()
        numbers = self.places if self.places[0].isdecimal() else "0123"
        for labels in (numbers, self.names, self.places):
            if len(seats := [seat for seat, label in enumerate(labels) if label.casefold() == wanted]) == 1:
                return self.reviewable(seats[0])
        raise InvalidInputError(
            f"A seat is {', '.join(self.places)} or one player's name, not {quoted(text)}."
        )

    def reviewable(self, seat: int) -> int:
        check_seat(seat)
        if not self.known_deal[seat]:
            raise HandFileError(faults.UNREVIEWABLE, name=self.names[seat])
        return seat


def with_receivers(givers: frozenset[int], passing: Passing) -> frozenset[int]:
    return givers.union(map(passing.receiver, givers))


def write_hand(record: HandRecord) -> str:
    hand = record.hand
    if not hand.is_over:
        raise HandNotOverError("A hand can be saved only after its last trick.")
    rules = hand.rules.in_force
    sections = [
        ["# A hand of Hearts", f"Passing: {hand.passing}", f"Rules: {' '.join(rules) or 'standard'}"],
        [f"Name {seat}: {one_line(name)[:NAME_LIMIT]}" for seat, name in enumerate(record.names)],
        [f"Deal {seat}: {' '.join(cards)}" for seat, cards in enumerate(record.known_deal) if cards],
        [f"Pass {seat}: {' '.join(cards)}" for seat, cards in enumerate(record.known_passes) if cards],
        [
            f"Trick {number}: {' '.join(card for _, card in trick.plays)}  # seat {trick.plays[0].seat} leads"
            for number, trick in enumerate(hand.table.tricks, 1)
        ],
    ]
    if hand.totals and hand.target:
        sections[0] += [f"Totals: {' '.join(map(str, hand.totals))}", f"Target: {hand.target}"]
    sections[0].append(f"Seat: {record.seat}")
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"
