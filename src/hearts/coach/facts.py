"""What the coach has to say, as data. It holds no name and no sentence, so it can be stored."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from hearts.i18n import Message
from hearts.rules import Card
from hearts.rules.cards import parse_cards

SENTENCES: dict[str, Message] = {}
"""By kind. Square brackets mark the words that name the plan, which a page can link to the help."""


@dataclass(frozen=True)
class Fact:
    """One sentence's worth. Each kind sets only the details that its sentence needs."""

    kind: str
    _: KW_ONLY
    idea: str | None = None
    """The plan that it is part of."""
    cards: tuple[Card, ...] | None = None
    """The choice that is spoken for."""
    rival: tuple[Card, ...] | None = None
    """The one that is spoken against."""
    card: Card | None = None
    """A further card."""
    suit: int | None = None
    seat: int | None = None
    side: tuple[int, ...] | None = None
    leader: tuple[int, ...] | None = None
    """The side that has the lowest total."""
    count: int | None = None
    total: int | None = None
    """What `count` is a part of."""
    points: int | None = None
    trick: int | None = None
    score: float | None = None
    rival_score: float | None = None
    chance: float | None = None
    rival_chance: float | None = None

    def to_json(self) -> dict[str, Any]:
        details = ((name, value) for name, value in vars(self).items() if value is not None)
        return {name: list(value) if isinstance(value, tuple) else value for name, value in details}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Fact":
        readers: dict[str, Callable[[Any], Any]] = {
            "cards": parse_cards,
            "rival": parse_cards,
            "card": Card,
            "side": tuple,
            "leader": tuple,
        }
        return cls(
            **{name: readers[name](value) if name in readers else value for name, value in data.items()}
        )


def sentence(kind: str, text: Message) -> Callable[..., Fact]:
    """Declare a kind of fact, and give the function that makes one."""
    assert kind not in SENTENCES, kind
    SENTENCES[kind] = text
    return partial(Fact, kind)
