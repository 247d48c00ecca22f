"""What can differ between hands: the pass direction and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import NoReturn

from hearts.rules import laws
from hearts.rules.errors import InvalidInputError, quoted


class Passing(StrEnum):
    """Pass directions, in the order of the cycle."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    KEEP = "keep"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidInputError(f"Passing is left, right, across or keep, not {quoted(value)}.")

    @classmethod
    def for_hand(cls, number: int) -> "Passing":
        """The direction in a match's hand `number`, counted from 1."""
        return list(cls)[(number - 1) % 4]

    @property
    def offset(self) -> int:
        """How many seats clockwise the cards travel."""
        return _OFFSETS[self]

    def receiver(self, seat: int) -> int:
        return (seat + self.offset) % 4

    def giver(self, seat: int) -> int:
        return (seat - self.offset) % 4


_OFFSETS = {Passing.LEFT: 1, Passing.RIGHT: 3, Passing.ACROSS: 2, Passing.KEEP: 0}


@dataclass(frozen=True)
class Rules:
    """House rules. All are off in the standard game."""

    jack_of_diamonds: bool = False
    """J♦ is worth −10 to its taker. It isn't needed for a moon, and counts on top of one."""
    queen_breaks_hearts: bool = False
    """Hearts may be led once Q♠ has been played."""
    points_on_first_trick: bool = False
    """Hearts and Q♠ may be discarded on the first trick."""
    moon_subtracts: bool = False
    """A moon scores −26 for the shooter and 0 for the others."""

    def __post_init__(self) -> None:
        for name, value in self.to_json().items():
            if not isinstance(value, bool):
                raise InvalidInputError(f"The house rule {name} is true or false, not {quoted(value)}.")

    @cached_property
    def flags(self) -> int:
        """These rules as the bits that `laws` takes. Zero is the standard game."""
        return (
            self.jack_of_diamonds * laws.JACK_BONUS
            | self.queen_breaks_hearts * laws.QUEEN_BREAKS_HEARTS
            | self.points_on_first_trick * laws.POINTS_ON_FIRST_TRICK
            | self.moon_subtracts * laws.MOON_SUBTRACTS
        )

    def to_json(self) -> dict[str, bool]:
        return {name: getattr(self, name) for name in RULE_NAMES}

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        if not isinstance(data, Mapping):
            raise InvalidInputError("House rules are an object of names, each true or false.")
        for name in data:
            if name not in RULE_NAMES:
                raise InvalidInputError(f"{quoted(name)} is not a house rule. Try {', '.join(RULE_NAMES)}.")
        return cls(**data)


RULE_NAMES = tuple(field.name for field in fields(Rules))
STANDARD = Rules()
