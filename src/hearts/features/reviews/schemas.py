"""What the routes of finished hands and of the coach take and give."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Query
from pydantic import Field

from hearts.features.bodies import Body
from hearts.game import seating
from hearts.rules import Passing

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
    score: float
    """What to expect on the score sheet."""
    moon: float
    """The chance of shooting the moon."""
    cost: int
    """What its headline would give, or 0 if it is no mistake."""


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
    facts: list[Fact]
    verdict: Verdict
    cost: int
    """The points in the headline, or 0 if it has none."""
    plan: str | None
    """The one behind `reason`. For a mistake, the one that was missed."""
    details: str
    """The figures behind `reason`."""
    shows: bool
    """Whether `why` has lines that show the point."""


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
    engine: str
    mistakes: list[int]
    cost: int
    summary: str


@dataclass(frozen=True)
class TrickOutcome:
    winner: int
    worth: int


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
    outcome: str
    """How it ends, in a few words."""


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


@dataclass(frozen=True)
class OpenHand:
    names: list[str]
    characters: list[seating.Character | None]
    sides: list[list[int]]
    """For each seat, those that score together with it, itself included."""
    seat: int
    passing: Passing
    rules: dict[str, bool]
    deal: list[list[str]]
    passes: list[list[str]]
    """In an imported hand, a deal or a pass that the file doesn't tell is empty."""
    plays: list[tuple[int, str]]
    tricks: list[TrickOutcome]
    scores: list[int]
    totals: list[int] | None
    """The match's, before this hand."""
    target: int | None
    shareable: bool
    receivers: list[int]
    """For each seat, who got its pass."""
    imported: bool
    level: str
    """That of the bots in a replay."""
    moon: int | None
    """Who shot it."""
    yours: bool
    """Whether it is the caller's own hand, or the seat has no name but one such as "You"."""
    rule_titles: list[str]
    """Of the house rules in force."""


@dataclass(frozen=True)
class Link:
    token: str
    url: str


@dataclass(frozen=True)
class ImportedHand:
    token: str
    url: str
    names: list[str]
    seat: int
    score: int
    created_at: float
    yours: bool
    """Whether the seat has no name but one such as "You"."""
    house_rules: bool


@dataclass(frozen=True)
class HandSummary:
    number: int
    score: int
    avoidable: float
    cost: int


@dataclass(frozen=True)
class Summary:
    hands: list[HandSummary]
    score: int
    avoidable: float
    """The points that the player's mistakes were expected to cost."""
    luck: float
    """The rest of the score, which came from the deal and from how the cards fell."""
    cost: int
    """The sum of the points in the mistakes' headlines."""


class ReplayFrom(Body):
    at: int | None = Field(
        None, ge=0, le=51, description="How many plays to keep. Null starts before the pass."
    )


@dataclass(frozen=True)
class Working:
    done: int
    total: int
