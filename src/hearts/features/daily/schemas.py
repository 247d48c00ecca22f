"""What the Daily Deal's routes and pages show."""

from dataclasses import dataclass
from datetime import date

from hearts.features.boards.schemas import Board
from hearts.progression.streaks import Streak


@dataclass(frozen=True)
class Attempt:
    id: str
    finished: bool
    hand_number: int
    score: int | None
    share: str | None


@dataclass(frozen=True)
class PastDay:
    day: date
    score: int | None


@dataclass(frozen=True)
class Daily:
    day: date
    today: date
    attempt: Attempt | None
    board: Board
    past: list[PastDay]
    streak: Streak
    seconds_to_next: int


@dataclass(frozen=True)
class Par:
    score: int
    """Master's daily score."""
    hands: list[int]
    """The points that it took in each hand."""
