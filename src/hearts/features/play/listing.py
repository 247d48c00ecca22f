"""The games that a player has yet to finish, or to see the end of."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from hearts.game import seating
from hearts.game.model import SEATS, Status
from hearts.game.modes import Mode
from hearts.store import games, ratings, schema

_UNFINISHED_SHOWN = 100
_UNSEEN_SHOWN = 3


@dataclass(frozen=True)
class UnfinishedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    seat: int
    names: list[str]
    hand_number: int
    totals: list[int]
    updated_at: float
    at_stake: bool
    """Whether leaving it now would count against the rating."""


def unfinished(tx: Connection, profile_id: int) -> list[UnfinishedGame]:
    return _latest(tx, profile_id, schema.games.c.status != Status.OVER, _UNFINISHED_SHOWN)


def unseen(tx: Connection, profile_id: int) -> list[UnfinishedGame]:
    """Games that are over, but whose result the player hasn't been shown."""
    return _latest(tx, profile_id, schema.games.c.status == Status.OVER, _UNSEEN_SHOWN)


def _latest(
    tx: Connection, profile_id: int, condition: ColumnElement[bool], limit: int
) -> list[UnfinishedGame]:
    seats = schema.seats.c
    kept = games.seating(profile_id, seats.seat < len(SEATS), ~seats.abandoned, ~seats.seen_result)
    query = select(schema.games.c.id).where(kept, condition).order_by(schema.games.c.updated_at.desc())
    begun = ratings.begun(tx, profile_id)
    return [
        UnfinishedGame(
            id=game.id,
            mode=game.mode,
            status=game.status,
            level=game.level,
            target=game.target,
            day=game.day,
            seat=seating.own_person(game, profile_id).seat,
            names=seating.names(game),
            hand_number=len(game.sheet) + (game.status is not Status.OVER),
            totals=game.totals,
            updated_at=game.updated_at,
            at_stake=game.id in begun or (game.traits.public and game.status is Status.PLAYING),
        )
        for game in games.outlines(tx, tx.scalars(query.limit(limit)).all())
    ]
