"""Games to and from their rows."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select, tuple_

from hearts.game.model import SEATS, Game, Person, Script, Status
from hearts.game.modes import Mode
from hearts.rules import Rules
from hearts.store import challenges, locks, log
from hearts.store.database import is_key
from hearts.store.schema import games, seats

_IDS: Any = bindparam("ids", expanding=True)
_GAMES = select(games).where(games.c.id.in_(_IDS))
_PEOPLE = select(seats).where(seats.c.game_id.in_(_IDS)).order_by(seats.c.seat)
_PULSE = (
    select(games.c.version, seats.c.profile_id, seats.c.present_until)
    .join_from(games, seats)
    .where(games.c.id == bindparam("game"))
)
_SET_PRESENCE = seats.update().where(
    seats.c.game_id.in_(_IDS),
    tuple_(seats.c.game_id, seats.c.profile_id).in_(bindparam("places", expanding=True)),
)

CHANGING = (
    *("status", "version", "level", "target", "rules", "sheet", "assisted", "resigned", "timed"),
    *("holder", "rematch_id", "updated_at", "waiting_since", "due_at", "clock_speed", "clock_stopped"),
)

Place = tuple[str, int]
"""A game's id, and the profile of someone who sits at it."""


def load(tx: Connection, game_id: str) -> Game | None:
    found = outlines(tx, [game_id]) if is_key(game_id) else []
    if not found:
        return None
    game = found[0]
    log.read_into(tx, game)
    if game.challenge and not game.script and (challenge := challenges.load(tx, game.challenge)):
        game.originals = challenge.originals
    return game


def outlines(tx: Connection, ids: Sequence[str]) -> list[Game]:
    """Those of these games that exist, in the same order, with their people and sheets but no logs."""
    found = {row.id: _game(row) for row in tx.execute(_GAMES, {"ids": ids})}
    for row in tx.execute(_PEOPLE, {"ids": ids}):
        person = row._asdict()
        del person["game_id"]
        game = found[row.game_id]
        if row.seat < 0:
            game.former = (Person(**person | {"seat": row.seat % len(SEATS)}), *game.former)
        else:
            (game.people if row.seat in SEATS else game.latecomers)[row.seat] = Person(**person)
    return [found[game_id] for game_id in ids if game_id in found]


def seat_rows(game: Game) -> dict[int, Person]:
    """By row number: a seat, a latecomer's arrival from 4 up, or a negative number for a former player."""
    return game.attendees | {each.seat - len(SEATS) * (each.last_hand or 0): each for each in game.former}


def presence_at(tx: Connection, game: Game) -> dict[int, float] | None:
    """Until when each profile is present, or None if the stored game is no longer this version."""
    rows = tx.execute(_PULSE, {"game": game.id}).all()
    return (
        {profile: until for _, profile, until in rows} if rows and rows[0].version == game.version else None
    )


def set_presence(tx: Connection, places: Sequence[Place], until: float) -> None:
    """Presence is the one thing about a game that changes without its version."""
    ids = list(locks.games(tx, {game_id for game_id, _ in places}))
    tx.execute(_SET_PRESENCE, {"ids": ids, "places": places, "present_until": until})


def seating(profile_id: int, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """A condition on games: that this profile has or awaits a seat there, with any further conditions."""
    return games.c.id.in_(select(seats.c.game_id).where(seats.c.profile_id == profile_id, *conditions))


def open_tables_of(tx: Connection, profile_id: int) -> list[str]:
    """The ids of the unfinished open tables that this profile is at and hasn't quit."""
    is_on = (games.c.mode == Mode.PUBLIC) & (games.c.status != Status.OVER)
    return list(tx.scalars(select(games.c.id).where(is_on, seating(profile_id, ~seats.c.abandoned))))


def rated_solo_games_of(tx: Connection, profile_id: int) -> list[str]:
    """The ids of this profile's unfinished rated solo games."""
    query = select(games.c.id).filter_by(owner_id=profile_id, rated=True, status=Status.PLAYING)
    return list(tx.scalars(query))


def due_ids(tx: Connection, now: float, limit: int) -> list[str]:
    return list(
        tx.scalars(select(games.c.id).where(games.c.due_at <= now).order_by(games.c.due_at).limit(limit))
    )


def columns(game: Game, names: Iterable[str] = tuple(games.c.keys())) -> dict[str, Any]:
    values = {name: getattr(game, name) for name in names}
    if "rules" in values:
        values["rules"] = game.rules.in_force
    if values.get("script"):
        values["script"] = vars(values["script"]) | {"moves": log.encode(values["script"].moves)}
    return values


def _game(row: Row[Any]) -> Game:
    values = row._asdict()
    values.update(
        mode=Mode(row.mode), status=Status(row.status), rules=Rules(**dict.fromkeys(row.rules, True))
    )
    if row.script:
        moves = tuple(map(log.decode_move, row.script["moves"].split()))
        values["script"] = Script(**row.script | {"moves": moves})
    return Game(**values)
