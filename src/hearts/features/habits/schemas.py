"""What the route of habits gives."""

from dataclasses import dataclass

from hearts.coach.habits import Trend


@dataclass(frozen=True)
class Example:
    url: str
    """Opens the review at this choice."""
    trick: int | None
    cards: list[str]
    best: list[str]
    cost: int


@dataclass(frozen=True)
class Habit:
    plan: str
    title: str
    blurb: str
    count: int
    """How many mistakes missed the plan."""
    cost: int
    """What they cost in all."""
    trend: Trend | None
    examples: list[Example]
    drill: str
    """The address of puzzles to practise it on."""


@dataclass(frozen=True)
class Habits:
    hands: int
    """How many of the recent hands are reviewed."""
    waiting: int
    habits: list[Habit]
