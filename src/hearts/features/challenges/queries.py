"""Finding a challenge, its attempts, and who has a place in it."""

from sqlalchemy import ColumnElement, Connection, func, select, true

from hearts.features.caller import Caller
from hearts.game.challenge import MOST_ENTRIES, Challenge
from hearts.game.errors import ChallengeFullError, UnknownChallengeError
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.store import challenges, games, locks, schema
from hearts.store.database import insert_if_new

_GAME, _CHALLENGERS = schema.games.c, schema.challengers


def find(tx: Connection, caller: Caller, challenge_id: str) -> Challenge:
    found = challenges.load(tx, challenge_id)
    if not found or (found.day and found.day > caller.services.clock.today()):
        raise UnknownChallengeError
    return found


def id_for(tx: Connection, code: str) -> str | None:
    return tx.execute(select(schema.challenges.c.id).filter_by(code=code)).scalar_one_or_none()


def attempt(tx: Connection, challenge: Challenge, profile_id: int) -> Game | None:
    """Without its log."""
    query = select(_GAME.id).filter_by(challenge=challenge.id, mode=challenge.mode, owner_id=profile_id)
    return next(iter(games.outlines(tx, tx.scalars(query).all())), None)


def finished_game(tx: Connection, challenge: Challenge, profile_id: int) -> str | None:
    """The id of the player's finished attempt, or else of their first finished practice."""
    query = (
        select(_GAME.id)
        .filter_by(challenge=challenge.id, owner_id=profile_id, status=Status.OVER)
        .where(_GAME.mode.in_([challenge.mode, Mode.PRACTICE]))
        .order_by(_GAME.mode == Mode.PRACTICE, _GAME.created_at)
    )
    return tx.execute(query.limit(1)).scalar_one_or_none()


def is_removed(challenge: Challenge, player: ColumnElement[int] | int) -> ColumnElement[bool]:
    marked = select(_CHALLENGERS).filter_by(challenge_id=challenge.id, profile_id=player, removed=True)
    return marked.exists()


def counts(challenge: Challenge) -> ColumnElement[bool]:
    """Whether an attempt's last card was played in time. `waiting_since` holds when that was."""
    in_time = _GAME.waiting_since <= challenge.closes_at if challenge.closes_at else true()
    return (_GAME.status == Status.OVER) & in_time


def note_visit(tx: Connection, challenge: Challenge, profile_id: int, now: float) -> None:
    """From now on, the player's home page follows the challenge."""
    locks.profile(tx, profile_id)
    key = {"challenge_id": challenge.id, "profile_id": profile_id}
    if not insert_if_new(tx, _CHALLENGERS, **key, entered=False, removed=False, seen_at=now):
        tx.execute(_CHALLENGERS.update().filter_by(**key).values(seen_at=now))


def admit(tx: Connection, challenge: Challenge, profile_id: int, now: float) -> None:
    """Give the player one of its places. The lock keeps two servers from both giving the last."""
    note_visit(tx, challenge, profile_id, now)
    locks.challenge(tx, challenge.id)
    own = _CHALLENGERS.c.profile_id == profile_id
    others = select(func.count()).select_from(_CHALLENGERS).where(~own)
    if (
        tx.execute(others.filter_by(challenge_id=challenge.id, entered=True, removed=False)).scalar_one()
        >= MOST_ENTRIES
    ):
        raise ChallengeFullError(msg("This challenge is full: it takes {most} people.", most=MOST_ENTRIES))
    tx.execute(_CHALLENGERS.update().filter_by(challenge_id=challenge.id).where(own).values(entered=True))


def forget(tx: Connection, challenge: Challenge, profile_id: int) -> None:
    """Take it off the home page of someone who hasn't entered."""
    tx.execute(
        _CHALLENGERS.delete().filter_by(challenge_id=challenge.id, profile_id=profile_id, entered=False)
    )


def set_removed(tx: Connection, challenge: Challenge, profile_id: int) -> bool:
    """Whether there is such an entry."""
    entry = _CHALLENGERS.update().filter_by(challenge_id=challenge.id, profile_id=profile_id, entered=True)
    return tx.execute(entry.values(removed=True)).rowcount == 1


def is_open(now: float) -> ColumnElement[bool]:
    closes_at = schema.challenges.c.closes_at
    return closes_at.is_(None) | (closes_at > now)


def close(tx: Connection, challenge: Challenge, now: float) -> None:
    tx.execute(
        schema.challenges.update().filter_by(id=challenge.id).where(is_open(now)).values(closes_at=now)
    )


def delete_abandoned(tx: Connection, limit: int) -> list[str]:
    """Those whose maker and players have all been deleted. Gives the ids of their pars."""
    table = schema.challenges
    is_played = select(_GAME.id).where(_GAME.challenge == table.c.id, _GAME.mode != Mode.PAR).exists()
    is_followed = select(_CHALLENGERS).filter_by(challenge_id=table.c.id).exists()
    abandoned = select(table.c.id).filter_by(maker_id=None).where(~is_played, ~is_followed).limit(limit)
    ids = tx.scalars(abandoned).all()
    pars = list(locks.games_where(tx, _GAME.challenge.in_(ids), _GAME.mode == Mode.PAR))
    tx.execute(schema.games.delete().where(_GAME.id.in_(pars)))
    tx.execute(table.delete().where(table.c.id.in_(ids)))
    return pars
