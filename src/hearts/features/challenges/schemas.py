"""What the routes and pages of challenges take and show."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from pydantic import Field

from hearts.features.boards.schemas import Board
from hearts.features.bodies import Body, HouseRules, Level, Number
from hearts.progression.streaks import Streak


class NewChallenge(Body):
    hands: Literal[1, 4, 8, 12] | None = Field(None, description="How many fresh deals. The default is 4.")
    level: Level | None = None
    rules: HouseRules | None = None  # type: ignore[valid-type]
    game: str | None = Field(
        None, max_length=64, description="Instead, a solo game's last 12 finished hands."
    )
    hand: Number | None = Field(None, description="Only this hand of that game.")
    closes_at: float | None = Field(None, description="In Unix seconds, for a club night.")


@dataclass(frozen=True)
class Attempt:
    id: str
    finished: bool
    hand_number: int
    score: int | None
    share: str | None


@dataclass(frozen=True)
class Entry:
    place: int
    """Ties share a place."""
    name: str
    player: int
    you: bool
    total: int | None
    """Null while it would tell the caller a hand's score."""
    hands: list[int] | None
    """Each hand's score, once the caller has finished, or can no longer begin."""
    score: int | None
    """In a Daily Deal, which is ranked by it."""


@dataclass(frozen=True)
class Playing:
    name: str
    player: int
    hands: int
    """How many they have finished."""


@dataclass(frozen=True)
class Par:
    score: int
    """Master's total, or its daily score."""
    hands: list[int]
    """The points that it took in each hand."""


@dataclass(frozen=True)
class ChallengeState:
    id: str
    url: str
    code: str | None
    day: date | None
    maker: str | None
    yours: bool
    """Whether the caller made it."""
    level: str
    hands: int
    rules: dict[str, bool]
    closes_at: float | None
    closed: bool
    attempt: Attempt | None
    removed: bool
    """Whether its maker has removed the caller's entry."""
    own_game: str | None
    """The caller's finished game of these cards, which may be a practice."""
    standings: list[Entry]
    """Those who finished in time."""
    playing: list[Playing]
    players: int
    """How many finished in time. A Daily Deal lists only some."""
    par: Par | None
    """Once Master has played, and the caller has finished."""


@dataclass(frozen=True)
class News:
    id: str
    maker: str | None
    yours: bool
    hands: int
    results: int
    """How many are new. With none, it waits for the player to begin."""


@dataclass(frozen=True)
class PlayedLine:
    position: dict[str, Any]
    """The whole hand, as the analysis board takes it."""
    points: int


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
