"""What the coach's routes take and give. A field with a default is missing from some older reviews."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from fastapi import Query

from hearts.features.reviews.hands import TrickOutcome

Cards = Annotated[list[str], Query(max_length=3, description="One card, or given three times for a pass.")]
Verdict = Literal[
    "best",
    "near_best",
    "too_close",
    "right_for_the_match",
    "mistake",
    "missed_moon",
    "lost_ground",
    "match_mistake",
]


@dataclass(frozen=True)
class Fact:
    kind: str
    text: str
    idea: str | None
    term: str | None
    """The words of `text` that name the idea."""


@dataclass(frozen=True)
class Option:
    cards: list[str]
    points: float
    loss: float
    score: float | None = None
    """What to expect on the score sheet."""
    moon: float | None = None
    """The chance of shooting the moon."""


@dataclass(frozen=True)
class Choice:
    at: int | None
    trick: int | None
    cards: list[str]
    best: list[str]
    loss: float
    mistake: bool
    headline: str
    reason: str
    options: list[Option]
    facts: list[Fact] = field(default_factory=list)
    verdict: Verdict | None = None
    cost: int | None = None
    """The points in the headline, or 0 if it has none."""
    note: str = ""
    """Why `best` isn't what a hint gives."""


@dataclass(frozen=True)
class Review:
    seat: int
    name: str
    """That seat's."""
    rules: dict[str, bool]
    choices: list[Choice]
    lessons: list[int]
    avoidable: float
    expected: float
    score: int
    outdated: bool
    """Whether another engine made it."""
    engine: str | None = None
    mistakes: list[int] | None = None
    cost: int | None = None
    summary: str = ""


@dataclass(frozen=True)
class Line:
    cards: list[str]
    hands: list[list[str]]
    """The four hands before the first of `plays`, and after any pass."""
    plays: list[tuple[int, str]]
    """Until no score can change."""
    tricks: list[TrickOutcome]
    """From the one in progress."""
    scores: list[int]


@dataclass(frozen=True)
class Show:
    real: bool
    """Whether the deal is the true one, and not a guess."""
    caption: str
    lines: list[Line]
    """Two: first the option that the reason speaks for."""


@dataclass(frozen=True)
class Why:
    choice: Choice
    answer: str
    """The headline, for a choice that isn't made yet."""
    costly: bool
    """Whether a coach should speak up."""
    show: Show | None
