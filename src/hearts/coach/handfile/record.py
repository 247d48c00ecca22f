"""A finished hand with its players, and its clean spelling."""

from dataclasses import dataclass

from hearts.coach.handfile.text import one_line
from hearts.coach.wording import NUMBERED_SEATS, SEAT_NAMES
from hearts.rules import Card, Hand, InvalidInputError
from hearts.rules.errors import HandNotOverError, quoted
from hearts.words import msg, msgc

NAME_LIMIT = 40

YOU = msg("You")
_POINTS = (msgc("seat", "South"), msgc("seat", "West"), msgc("seat", "North"), msgc("seat", "East"))
STOCK_NAMES: dict[str, str] = {name: name for name in (*NUMBERED_SEATS, *_POINTS, YOU)}
"""What a seat is called when a file doesn't name its player, as a message, by its English."""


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
        unknown = self.unknown_passes | {self.hand.passing.receiver(seat) for seat in self.unknown_passes}
        return [() if seat in unknown else cards for seat, cards in enumerate(self.hand.deal)]

    def find_seat(self, text: str) -> int:
        """A seat that can be reviewed, from its place or its player's name."""
        wanted = text.strip().casefold()
        named = [seat for seat, name in enumerate(self.names) if name.casefold() == wanted]
        placed = [seat for seat, place in enumerate(self.places) if place.casefold() == wanted]
        if wanted.isdecimal() and not self.places[0].isdecimal():
            placed = [seat for seat in range(4) if str(seat) == wanted]
        seats = (placed or named) if wanted.isdecimal() else (named or placed)
        if len(seats) != 1:
            raise InvalidInputError(
                f"A seat is {', '.join(self.places)} or one player's name, not {quoted(text)}."
            )
        if not self.known_deal[seats[0]]:
            raise InvalidInputError(
                f"{self.names[seats[0]]} can't be reviewed: "
                "the file doesn't tell both what that seat passed and what it received."
            )
        return seats[0]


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
    if hand.rules.use_totals and hand.totals and hand.target:
        sections[0] += [f"Totals: {' '.join(map(str, hand.totals))}", f"Target: {hand.target}"]
    sections[0].append(f"Seat: {record.seat}")
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"
