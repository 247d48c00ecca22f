"""Reading ratings. Only `store/ratings.py` writes them."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.progression import rating
from hearts.progression.rating import Rating, Skill
from hearts.store import profiles
from hearts.store.schema import rated_hands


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


def value_of(tx: Connection, profile_id: int) -> int:
    return _rating(tx, profile_id).value


def latest(tx: Connection, profile_id: int, limit: int | None) -> list[RatedHand]:
    """Oldest first, as a chart wants them."""
    query = select(rated_hands).filter_by(profile_id=profile_id).order_by(rated_hands.c.serial.desc())
    return [
        RatedHand(row.game_id, row.hand_number, round(row.value), _step(row), row.resigned, row.at)
        for row in tx.execute(query.limit(limit))
    ][::-1]


def in_game(tx: Connection, profile_id: int, game_id: str) -> RatingChange:
    rows = tx.execute(select(rated_hands).filter_by(profile_id=profile_id, game_id=game_id)).all()
    resigned = sum(row.resigned for row in rows)
    return RatingChange(_rating(tx, profile_id), len(rows), resigned, sum(map(_step, rows)))


def _rating(tx: Connection, profile_id: int) -> Rating:
    profile = profiles.load(tx, profile_id)
    return rating.shown(profile.skill if profile else Skill())


def _step(row: Row[Any]) -> int:
    """Between the rounded values, so that the changes add up to what the player sees."""
    return int(round(row.value) - round(row.value - row.change))
