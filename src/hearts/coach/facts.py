"""What the coach has to say, as data. It holds no name and no sentence, so it can be stored."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from hearts.coach.ideas import IDEA_OF
from hearts.rules import Card
from hearts.rules.cards import parse_cards


@dataclass(frozen=True)
class Fact:
    """Something true of a position or a choice. Each kind sets only the details that its sentence needs."""

    kind: str
    _: KW_ONLY
    card: Card | None = None
    top: Card | None = None
    """The card that is winning the trick."""
    other: Card | None = None
    """A further card that the sentence names."""
    cards: tuple[Card, ...] | None = None
    suit: int | None = None
    seat: int | None = None
    taker: int | None = None
    """The seat that will take the trick."""
    count: int | None = None
    total: int | None = None
    """What `count` is a part of."""
    rival_count: int | None = None
    """In an estimate, the chance is `count` in `total` after `cards`, and this in `total` after `rival`."""
    points: int | None = None
    trick: int | None = None
    expected: float | None = None
    """The mean of some points after `cards`."""
    rival: tuple[Card, ...] | None = None
    rival_expected: float | None = None

    @property
    def idea(self) -> str | None:
        """The idea that it rests on, such as `exit_card`."""
        return IDEA_OF.get(self.kind)

    def to_json(self) -> dict[str, Any]:
        details = ((name, value) for name, value in vars(self).items() if value is not None)
        return {name: list(value) if isinstance(value, tuple) else value for name, value in details}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Fact":
        single = {name: Card(data[name]) for name in ("card", "top", "other") if name in data}
        several = {name: parse_cards(data[name]) for name in ("cards", "rival") if name in data}
        return cls(**{**data, **single, **several})
