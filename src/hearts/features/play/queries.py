"""Finding the games that a player can go back to."""

from sqlalchemy import ColumnElement, Connection, select

from hearts.features.play.schemas import UnfinishedGame
from hearts.game import seating
from hearts.game.model import SEATS, Game, Status
from hearts.game.seating import is_at_stake
from hearts.store import games, schema

_UNFINISHED_SHOWN = 100
_UNSEEN_SHOWN = 3
_GAME, _SEAT = schema.games.c, schema.seats.c


def unfinished(tx: Connection, profile_id: int) -> list[UnfinishedGame]:
    """Rated ones come first, so that the one which bars another is always among them."""
    kept = _seated(profile_id, ~_SEAT.abandoned) & (_GAME.status != Status.OVER)
    return _latest(tx, profile_id, kept, _UNFINISHED_SHOWN)


def unseen(tx: Connection, profile_id: int) -> list[UnfinishedGame]:
    """Games that are over, but whose result the player hasn't been shown.

    That includes an open table which bots played out after the clock took the player's seat.
    """
    owed = _seated(profile_id, ~_SEAT.abandoned | (_SEAT.timeouts > 0)) & (_GAME.status == Status.OVER)
    return _latest(tx, profile_id, owed, _UNSEEN_SHOWN)


def _seated(profile_id: int, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    return games.seating(profile_id, _SEAT.seat.in_(SEATS), ~_SEAT.seen_result, condition)


def _latest(
    tx: Connection, profile_id: int, condition: ColumnElement[bool], limit: int
) -> list[UnfinishedGame]:
    query = select(_GAME.id).where(condition).order_by(_GAME.rated.desc(), _GAME.updated_at.desc())
    return [_listed(game, profile_id) for game in games.outlines(tx, tx.scalars(query.limit(limit)).all())]


def _listed(game: Game, profile_id: int) -> UnfinishedGame:
    own, number = seating.own_person(game, profile_id), len(game.sheet) + (game.status is not Status.OVER)
    return UnfinishedGame(
        id=game.id,
        mode=game.mode,
        status=game.status,
        level=game.level,
        target=game.target,
        day=game.day,
        seat=own.seat,
        names=seating.names(game),
        hand_number=number,
        totals=game.totals,
        updated_at=game.updated_at,
        rated=game.rated,
        at_stake=is_at_stake(game, own),
    )
