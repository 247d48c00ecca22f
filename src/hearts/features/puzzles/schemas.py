"""What the puzzles' routes give."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from hearts.coach.plans import Plan
from hearts.features.bodies import Body
from hearts.features.reviews.schemas import Choice, Fact
from hearts.game.events import Event
from hearts.game.seating import Character
from hearts.game.view.schemas import SeatView


@dataclass(frozen=True)
class Sitter:
    name: str
    kind: Literal["person", "bot"]
    character: Character | None
    side: list[int]


@dataclass(frozen=True)
class Attempt:
    cards: list[str]
    correct: bool


@dataclass(frozen=True)
class PosedPuzzle:
    id: str
    """It names the attempt too, so a puzzle that comes round again has a new one."""
    view: SeatView
    players: list[Sitter]
    events: list[Event]
    phase: Literal["pass", "play"]
    legal: list[str]
    refusals: dict[str, str]
    receivers: list[int]
    theme: Plan | None
    """Only if it was asked for, as it can give the answer away."""
    difficulty: int | None
    own: bool
    """Whether it is one of the caller's own mistakes."""
    attempt: Attempt | None


@dataclass(frozen=True)
class ThemeRecord(Plan):
    tried: int
    solved: int
    total: int


@dataclass(frozen=True)
class PuzzleProgress:
    """The counts are of shipped puzzles."""

    tried: int
    solved: int
    streak: int
    level: int
    """The difficulty that suits the player now."""
    mistakes_due: int
    mistakes_waiting: int
    """Those that will be due later."""
    themes: list[ThemeRecord]


@dataclass(frozen=True)
class PuzzleAnswer:
    correct: bool
    best: list[str]
    accepted: list[list[str]]
    reason: str
    facts: list[Fact]
    choice: Choice
    """The answer, as a review would judge it. `reason` and `facts` are its own."""
    made: list[str] | None
    """For the caller's own mistake, what they chose in the game."""
    theme: Plan | None
    attempt: Attempt
    """The one that counts, which is the first."""
    returns_in_days: int | None
    """For a mistake that isn't mastered yet. 0 is within the day."""
    progress: PuzzleProgress


class Solution(Body):
    cards: list[str] = Field(max_length=13, description="One card to play, or three to pass.")


@dataclass(frozen=True)
class PastAttempt:
    puzzle: str
    round: int
    own: bool
    cards: list[str]
    correct: bool
    at: float


@dataclass(frozen=True)
class KeptMistake:
    key: str
    theme: str | None
    run: int
    """How many times running it has been put right."""
    due_at: float | None
    """None once it is mastered."""


@dataclass(frozen=True)
class WholeMistake(KeptMistake):
    puzzle: dict[str, Any] | None
    """None while it is from a Daily Deal that is still secret."""


@dataclass(frozen=True)
class PuzzleRecord:
    attempts: list[PastAttempt]
    mistakes: list[WholeMistake]
