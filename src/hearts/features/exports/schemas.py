"""An export as it is written, and what an import added."""

from dataclasses import dataclass
from datetime import date

from hearts.features.profiles.schemas import Me
from hearts.features.progress.schemas import PastGame, RatedHand
from hearts.features.puzzles.schemas import PuzzleRecord
from hearts.features.reviews.schemas import OpenHand
from hearts.game.log import Mover, Standing
from hearts.game.model import Status
from hearts.game.modes import Mode


@dataclass(frozen=True)
class ArchivedHand(OpenHand):
    """Its `deal` and `passes` are whole, even where they were made up to fit a hand file."""

    number: int
    made_for: dict[int, Mover]
    """Who made each move that was made for a person, by its place among the passes and then the plays."""
    standing: Standing | None
    unknown_passes: list[int]
    """The seats whose passes were made up."""
    earned: bool
    """Whether it counted for XP and stats."""
    finished_at: float | None


@dataclass(frozen=True)
class ArchivedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    challenge: str | None
    length: int | None
    rules: dict[str, bool]
    assisted: bool
    resigned: bool
    origin: str | None
    partial: bool
    created_at: float
    names: list[str]
    sheet: list[list[int]]
    hands: list[ArchivedHand]
    """Finished hands only, and none of a challenge that is still secret."""


@dataclass(frozen=True)
class Archive:
    profile: Me
    created_at: float
    results: list[PastGame]
    games: list[ArchivedGame]
    imported_hands: list[ArchivedGame]
    """Those read from hand files, each as a game of one hand."""
    shared_hands: list[str]
    rated_hands: list[RatedHand]
    puzzles: PuzzleRecord


@dataclass
class Imported:
    """What was new to the profile."""

    games: int = 0
    hands: int = 0
    xp: int = 0
    puzzles: int = 0
    """Attempts and kept mistakes."""
    settings: int = 0
