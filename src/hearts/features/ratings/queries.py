"""Reading ratings. Only `store/ratings.py` writes them."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.hollow import rating
from hearts.hollow.rating import Rating, Skill
from hearts.store import profiles
from hearts.store.schema import rated_hands

_COUNTED = select(rated_hands).where(rated_hands.c.at.is_not(None))


@dataclass(frozen=True)
class RatedHand:
    game_id: str
    hand_number: int
    value: int
    """The rating after it."""
    change: int
    forfeited: bool
    """Whether it was left unfinished, and so counts as a whole loss."""
    at: float


@dataclass(frozen=True)
class RatingChange:
    rating: Rating
    """As it is now."""
    hands: int
    """How many of the game's hands counted."""
    change: int


def value_of(tx: Connection, profile_id: int) -> int:
    return _rating(tx, profile_id).value


def latest(tx: Connection, profile_id: int, limit: int | None) -> list[RatedHand]:
    """Oldest first, as a chart wants them."""
    newest = rated_hands.c.at.desc(), rated_hands.c.hand_number.desc()
    rows = tx.execute(_COUNTED.filter_by(profile_id=profile_id).order_by(*newest).limit(limit))
    return [
        RatedHand(row.game_id, row.hand_number, round(row.value), _step(row), row.forfeited, row.at)
        for row in rows
    ][::-1]


def in_game(tx: Connection, profile_id: int, game_id: str) -> RatingChange:
    rows = tx.execute(_COUNTED.filter_by(profile_id=profile_id, game_id=game_id)).all()
    return RatingChange(_rating(tx, profile_id), len(rows), sum(map(_step, rows)))


def _rating(tx: Connection, profile_id: int) -> Rating:
    profile = profiles.load(tx, profile_id)
    return rating.shown(profile.skill if profile else Skill())


def _step(row: Row[Any]) -> int:
    """Between the rounded values, so that the changes add up to what the player sees."""
    return int(round(row.value) - round(row.value - row.change))
