"""What can differ between hands: the pass direction and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, NoReturn

from hearts.i18n import msg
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
        # Translators: left, right, across and keep are a hand file's own words, and stay in English.
        raise InvalidInputError(
            msg("Passing is left, right, across or keep, not {text}.", text=quoted(value))
        )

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


class HouseRule(NamedTuple):
    name: str
    flag: int
    """Its bit, as `laws` takes it."""
    title: str
    summary: str


def _house_rule(flag: int, title: str, summary: str) -> bool:
    return field(default=False, metadata={"flag": flag, "title": title, "summary": summary})


@dataclass(frozen=True)
class Rules:
    """House rules, all off in the standard game. Request bodies, forms and help follow from this list."""

    jack_of_diamonds: bool = _house_rule(
        laws.JACK_BONUS, msg("Jack of diamonds"), msg("The J♦ is worth −10 to whoever takes it.")
    )
    queen_breaks_hearts: bool = _house_rule(
        laws.QUEEN_BREAKS_HEARTS, msg("Queen breaks hearts"), msg("Hearts may be led after the Q♠.")
    )
    points_on_first_trick: bool = _house_rule(
        laws.POINTS_ON_FIRST_TRICK,
        msg("Points on the first trick"),
        msg("With no clubs, discard anything you like."),
    )
    moon_subtracts: bool = _house_rule(
        laws.MOON_SUBTRACTS,
        msg("Moon subtracts"),
        msg("Whoever shoots the moon scores −26, and the others 0."),
    )
    no_passing: bool = _house_rule(
        laws.NO_PASSING, msg("No passing"), msg("Everyone plays the cards they are dealt.")
    )
    shoot_the_sun: bool = _house_rule(
        laws.SHOOT_THE_SUN, msg("Shoot the sun"), msg("Taking all 13 tricks doubles the moon, to 52.")
    )
    safe_moon: bool = _house_rule(
        laws.SAFE_MOON,
        msg("Safe moon"),
        msg("A moon that would lose you the match comes off your own total instead."),
    )
    exact_target: bool = _house_rule(
        laws.EXACT_TARGET,
        msg("Exact target"),
        msg("A total that lands exactly on the target is halved, rounding down."),
    )
    partners: bool = _house_rule(
        laws.PARTNERS, msg("Partners"), msg("Two against two. You and the player opposite share one score.")
    )
    no_keep_hand: bool = _house_rule(
        laws.NO_KEEP_HAND, msg("No keep hand"), msg("The pass goes left, right, across, and round again.")
    )

    def __post_init__(self) -> None:
        for name in RULE_NAMES:
            value = getattr(self, name)
            if not isinstance(value, bool):
                raise InvalidInputError(f"The house rule {name} is true or false, not {quoted(value)}.")

    @cached_property
    def flags(self) -> int:
        """These rules as the bits that `laws` takes. Zero is the standard game."""
        return sum(rule.flag for rule in HOUSE_RULES if getattr(self, rule.name))

    @property
    def in_force(self) -> list[str]:
        return [name for name in RULE_NAMES if getattr(self, name)]

    @property
    def use_totals(self) -> bool:
        """Whether what a hand does to the score sheet depends on the totals before it."""
        return self.safe_moon or self.exact_target

    def passing(self, usual: str) -> Passing:
        """The direction of a hand that would have this one in the standard game."""
        direction = Passing(usual)
        return Passing.KEEP if self.no_passing else direction

    @property
    def cycle(self) -> list[Passing]:
        """The directions of a match's first hands, which then repeat."""
        return [self.passing(each) for each in Passing if not (self.no_keep_hand and each is Passing.KEEP)]

    def passing_in(self, number: int) -> Passing:
        """The direction of a match's hand `number`, counted from 1."""
        return self.cycle[(number - 1) % len(self.cycle)]

    def side(self, seat: int) -> list[int]:
        """The seats that score together with this one, itself included. The first names the side."""
        return sorted({seat, laws.partner(seat, self.flags)})

    def to_json(self) -> dict[str, bool]:
        return {name: getattr(self, name) for name in RULE_NAMES}

    @classmethod
    def from_json(cls, data: object) -> "Rules":
        if not isinstance(data, Mapping):
            raise InvalidInputError("House rules are an object of names, each true or false.")
        for name in data:
            if name not in RULE_NAMES:
                raise InvalidInputError(
                    msg(
                        "{text} is not a house rule. Try {names}.",
                        text=quoted(name),
                        names=", ".join(RULE_NAMES),
                    )
                )
        return cls(**data)


HOUSE_RULES = tuple(HouseRule(each.name, **each.metadata) for each in fields(Rules))
RULE_NAMES = tuple(rule.name for rule in HOUSE_RULES)
STANDARD = Rules()
