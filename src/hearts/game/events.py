"""What happened in a game. Events are numbered `n`, alike for every seat, and made with no hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from hearts.progression.wording import Reward
from hearts.rules import Passing


@dataclass(slots=True)
class DealEvent:
    n: int
    type: Literal["deal"]
    hand_number: int
    passing: Passing
    cards: Sequence[str]
    totals: list[int]
    receivers: list[int]
    """For each seat, who gets its pass."""


@dataclass(slots=True)
class PassEvent:
    n: int
    type: Literal["pass"]
    seat: int
    cards: Sequence[str]


@dataclass(slots=True)
class ReceiveEvent:
    n: int
    type: Literal["receive"]
    cards: Sequence[str]
    giver: int | None


@dataclass(slots=True)
class PlayEvent:
    n: int
    type: Literal["play"]
    seat: int
    card: str
    hearts_broken: bool


@dataclass(slots=True)
class TrickEvent:
    n: int
    type: Literal["trick"]
    winner: int
    worth: int
    points: list[int]
    lantern: int | None
    hearts_broken: bool


@dataclass(slots=True)
class UndoEvent:
    """Earlier events keep their numbers, but the moves beyond those named here no longer stand."""

    n: int
    type: Literal["undo"]
    seat: int
    passers: list[int]
    """The seats whose passes stand."""
    plays: int
    """How many of the hand's plays stand."""
    points: list[int]
    lantern: int | None
    hearts_broken: bool


@dataclass(slots=True)
class HandEndEvent:
    n: int
    type: Literal["hand_end"]
    hand_number: int
    scores: list[int]
    totals: list[int]
    moon: int | None
    sun: bool
    """Whether the moon was doubled, as its shooter took every trick."""
    safe: bool
    """Whether the moon came off its shooter's total, as adding it would have lost them the match."""
    halved: list[int]
    """The seats whose totals landed on the target. `totals` has the halving, and `scores` doesn't."""
    taken: list[list[str]]
    tied: list[int]
    """The seats that share the lowest total, if only their tie keeps the match going."""
    reward: Reward | None


Event = Annotated[
    DealEvent | PassEvent | ReceiveEvent | PlayEvent | TrickEvent | UndoEvent | HandEndEvent,
    Discriminator("type"),
]
