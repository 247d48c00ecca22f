"""Writing a group of changes, to any number of games, in one transaction."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, bindparam

from hearts.game import rewards
from hearts.game.errors import ConflictError, UnknownProfileError
from hearts.game.model import Person
from hearts.game.reducer import Change
from hearts.rules import HeartsError
from hearts.store import games, locks, log, schema
from hearts.store.credit import Ledger

Unit = Sequence[Change]
"""Changes that are kept together or not at all."""

_UPDATE_GAME = schema.games.update().where(schema.games.c.id == bindparam("game"))
_INSERT_LOG = schema.log.insert()
_UPDATE_SEAT = schema.seats.update().where(
    schema.seats.c.game_id == bindparam("game"), schema.seats.c.seat == bindparam("at")
)


class OutdatedError(ConflictError):
    """The stored game is no longer the version that the change was made to."""

    def __init__(self) -> None:
        super().__init__("The game changed at the same moment. Try again.")


def write(tx: Connection, units: Sequence[Unit], today: date) -> list[HeartsError | None]:
    """For each unit, why it wasn't written, or None if it was. Rewards are added to the games written."""
    changes = [change for unit in units for change in unit]
    profiles = locks.profiles(tx, {each for change in changes for each in _profiles_touched(change)})
    versions = locks.games(tx, {change.before.id for change in changes if change.before})

    refusals: list[HeartsError | None] = []
    accepted: list[Change] = []
    for unit in units:
        if any(each.before and versions.get(each.before.id) != each.before.version for each in unit):
            refusals.append(OutdatedError())
        elif any(profile not in profiles for each in unit for profile in _profiles_touched(each)):
            refusals.append(UnknownProfileError())
        else:
            refusals.append(None)
            accepted += unit
            versions |= {each.after.id: each.after.version for each in unit}

    ledger = Ledger(profiles, today)
    for change in accepted:
        ledger.credit(change)
    _write_games(tx, accepted)
    ledger.write(tx)
    return refusals


def _profiles_touched(change: Change) -> list[int]:
    named = [person.profile_id for person in _newcomers(change)]
    named += [] if change.before else [change.after.owner_id]
    return [each for each in named if each] + rewards.earners(change)


def _newcomers(change: Change) -> list[Person]:
    seated = change.before.people if change.before else {}
    return [person for seat, person in change.after.people.items() if seat not in seated]


def _write_games(tx: Connection, changes: list[Change]) -> None:
    if new := [games.all_columns(each.after) for each in changes if not each.before]:
        tx.execute(schema.games.insert(), new)
    if changed := [
        {"game": each.after.id, **games.changing_columns(each.after)} for each in changes if each.before
    ]:
        tx.execute(_UPDATE_GAME, changed)
    if rows := [row for change in changes for row in log.new_rows(change)]:
        tx.execute(_INSERT_LOG, rows)
    for change in changes:
        if not change.after.people:
            tx.execute(schema.games.delete().filter_by(id=change.after.id))
        elif not change.before or change.before.people != change.after.people:
            _write_seats(tx, change)


def _write_seats(tx: Connection, change: Change) -> None:
    game = change.after
    if seated := [{"game_id": game.id, **vars(person)} for person in _newcomers(change)]:
        tx.execute(schema.seats.insert(), seated)
    for seat, was in change.before.people.items() if change.before else ():
        if seat not in game.people:
            tx.execute(schema.seats.delete().filter_by(game_id=game.id, seat=seat))
        elif changed := dict(vars(game.people[seat]).items() - vars(was).items()):
            tx.execute(_UPDATE_SEAT, {"game": game.id, "at": seat, **changed})
