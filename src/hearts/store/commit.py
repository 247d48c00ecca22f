"""Writing a group of changes, to any number of games, in one transaction."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, bindparam

from hearts.game.credit import rated, rewards
from hearts.game.errors import ConflictError, RatedGameOpenError, UnknownProfileError
from hearts.game.model import Game, Person
from hearts.game.reducer import Change
from hearts.i18n import msg
from hearts.store import games, locks, log, ratings, schema
from hearts.store.credit import Ledger

_UPDATE_GAME = schema.games.update().where(
    schema.games.c.id == bindparam("game"), schema.games.c.version == bindparam("was")
)
_INSERT_LOG = schema.log.insert().inline()
_UPDATE_SEAT = schema.seats.update().where(
    schema.seats.c.game_id == bindparam("game"), schema.seats.c.seat == bindparam("at")
)


class OutdatedError(ConflictError):
    """The stored game is no longer the version that the change was made to."""

    def __init__(self) -> None:
        super().__init__(msg("The game changed at the same moment. Try again."))


def write(tx: Connection, changes: Sequence[Change], today: date) -> None:
    """Write them all, or raise. The rewards that they earn are added to the games written."""
    touched = {each for change in changes for each in _profiles_touched(change)}
    profiles = locks.profiles(tx, touched)
    _update_games(tx, [(change.before, change.after) for change in changes if change.before])
    if len(profiles) < len(touched):
        raise UnknownProfileError
    # Most moves finish no hand and seat nobody, so there is nothing to credit.
    if not profiles:
        return _write_rest(tx, changes)

    ledger = Ledger(profiles, today)
    for change in changes:
        ledger.credit(change)
    _write_rest(tx, changes)
    ledger.write(tx)
    return ratings.write(tx, changes, profiles)


def _profiles_touched(change: Change) -> list[int]:
    named = [person.profile_id for person in _new_rows(change).values()] if _seats_changed(change) else []
    named += [] if change.before else [change.after.owner_id]
    if any(rated.rated_hands(change)):
        named += [person.profile_id for person in change.after.people.values()]
    return [each for each in named if each] + rewards.earners(change)


def _seats_changed(change: Change) -> bool:
    old, new = change.before, change.after
    return not old or (old.people, old.latecomers, old.former) != (new.people, new.latecomers, new.former)


def _new_rows(change: Change) -> dict[int, Person]:
    """By row of `seats`: each person who wasn't in that row before."""
    was = games.seat_rows(change.before) if change.before else {}
    return {
        row: person
        for row, person in games.seat_rows(change.after).items()
        if row not in was or was[row].profile_id != person.profile_id
    }


def _update_games(tx: Connection, pairs: list[tuple[Game, Game]]) -> None:
    """An update locks its row, so games are updated in order of id."""
    pairs.sort(key=lambda pair: pair[0].id)
    differing = {
        name for old, new in pairs for name in games.CHANGING if getattr(old, name) is not getattr(new, name)
    }
    rows = [{"game": old.id, "was": old.version, **games.columns(new, differing)} for old, new in pairs]
    if rows and tx.execute(_UPDATE_GAME, rows).rowcount != len(rows):
        raise OutdatedError


def _write_rest(tx: Connection, changes: Sequence[Change]) -> None:
    if new := [games.columns(each.after) for each in changes if not each.before]:
        tx.execute(schema.games.insert(), new)
    if rows := [row for change in changes for row in log.new_rows(change)]:
        tx.execute(_INSERT_LOG, rows)
    for change in changes:
        if not change.after.people:
            tx.execute(schema.games.delete().filter_by(id=change.after.id))
        elif _seats_changed(change):
            _write_seats(tx, change)


def _write_seats(tx: Connection, change: Change) -> None:
    """A seat that changes hands loses its row and gets another."""
    game, new, staying = change.after, _new_rows(change), games.seat_rows(change.after)
    for row, was in games.seat_rows(change.before).items() if change.before else ():
        if row in new or row not in staying:
            tx.execute(schema.seats.delete().filter_by(game_id=game.id, seat=row))
        elif changed := dict(vars(staying[row]).items() - vars(was).items()):
            tx.execute(_UPDATE_SEAT, {"game": game.id, "at": row, **changed})
    if new:
        rows = [vars(person) | {"game_id": game.id, "seat": row} for row, person in new.items()]
        tx.execute(schema.seats.insert(), rows)
    for person in new.values():
        if person.profile_id:
            _check_is_their_only_one(tx, game, person.profile_id)


def _check_is_their_only_one(tx: Connection, game: Game, profile_id: int) -> None:
    """One open table and one rated solo game at a time. The profile is locked, so servers can't race."""
    if game.traits.public:
        if len(games.open_tables_of(tx, profile_id)) > 1:
            raise ConflictError(msg("You already have a seat at an open table."))
    elif game.rated and len(games.rated_solo_games_of(tx, profile_id)) > 1:
        raise RatedGameOpenError
