"""What the Hollow's page and the rating's route show."""

from dataclasses import dataclass
from datetime import date

from hearts.features.profiles.schemas import Me
from hearts.features.reviews.schemas import ImportedHand
from hearts.progression.rating import Rating


@dataclass(frozen=True)
class PastGame:
    id: str
    mode: str
    level: str
    target: int | None
    day: date | None
    score: int | None
    total: int
    place: int
    won: bool
    finished_at: float
    hands: int
    house_rules: bool
    assisted: bool
    rated: bool
    resigned: bool


@dataclass(frozen=True)
class PastHand:
    game_id: str
    hand_number: int
    score: int
    avoidable: float | None
    """None until the hand has been reviewed."""


@dataclass(frozen=True)
class RatedHand:
    game_id: str
    hand_number: int
    value: int
    """The rating after it."""
    change: int
    resigned: bool
    """Whether the player left it, and so was given all 26 points."""
    at: float


@dataclass(frozen=True)
class RatingChange:
    rating: Rating
    """As it is now."""
    hands: int
    """How many of the game's hands counted."""
    resigned: int
    """How many of those the player left."""
    change: int


@dataclass(frozen=True)
class Collectable:
    id: str
    name: str
    earn: str
    unlocked: bool
    chosen: bool
    """For a rank, whether it is the present one."""
    count: int
    goal: int


@dataclass(frozen=True)
class Hollow:
    me: Me
    ratings: list[RatedHand]
    """The latest hands that have moved the rating."""
    ranks: list[Collectable]
    scenes: list[Collectable]
    backs: list[Collectable]
    form: list[PastHand]
    trend: list[PastHand]
    """The latest hands that have been reviewed."""
    history: list[PastGame]
    imported: list[ImportedHand]
    older: int | None
    """The page of the history and of imported hands that follows this one, if there is one."""
