"""Small pieces of English that the coach's sentences share."""

from collections.abc import Sequence

from hearts.rules import Card, InvalidInputError
from hearts.rules.cards import SUIT_NAMES

SEAT_NAMES = tuple(f"Seat {seat}" for seat in range(4))


def third_person(names: Sequence[str] | None) -> tuple[str, ...]:
    """Names to speak of the seats by. In the coach's sentences, only the reader is "you"."""
    if names is None:
        return SEAT_NAMES
    if isinstance(names, str) or len(names) != 4:
        raise InvalidInputError("Give four names, one for each seat.")
    return tuple(SEAT_NAMES[seat] if name.lower() in ("", "you") else name for seat, name in enumerate(names))


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def labels(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards])


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"


def one_of(suit: int) -> str:
    """The suit in the singular, as in "your last club"."""
    return SUIT_NAMES[suit].removesuffix("s")


def figure(points: float) -> str:
    return f"{points:.1f}".replace("-0.0", "0.0").replace("-", "−")
