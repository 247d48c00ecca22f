"""Loading and saving games."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, tuple_

from hearts.rules import Passing, Rules
from hearts.store.model import Game, Mode, Move, Person, Status, StoredHand
from hearts.store.schema import games, hands, seats

# Every move runs these, so they are built once.
_GAME = select(games).where(games.c.id == bindparam("game"))
_LOCKED_GAME = _GAME.with_for_update(key_share=True)
_PEOPLE = select(*seats.c[1:]).where(seats.c.game_id == bindparam("game")).order_by(seats.c.seat)
_HANDS = (
    select(*hands.c[1:])
    .where(
        hands.c.game_id == bindparam("game"), hands.c.number.between(bindparam("first"), bindparam("last"))
    )
    .order_by(hands.c.number)
)
_UPDATE_GAME = games.update().where(games.c.id == bindparam("game"))
_UPDATE_HAND = hands.update().where(hands.c.game_id == bindparam("game"), hands.c.number == bindparam("hand"))

_PRESENCE_BATCH = 100
_CHANGING = (
    *("status", "version", "level", "target", "sheet"),
    *("holder", "rematch_id", "updated_at", "waiting_since"),
)
_FIXED = ("id", "mode", "owner_id", "day", "code", "original", "created_at")

is_key = re.compile("[0-9a-f]{1,64}").fullmatch
"""Whether text from outside could be an id or a token. PostgreSQL can't even compare some text."""


def load(tx: Connection, game_id: str, *, lock: bool = False) -> Game | None:
    """A game with its latest hands. With `lock`, other writers to it wait until `tx` ends."""
    if game := load_without_hands(tx, game_id, lock=lock):
        game.hands = latest_hands(tx, game)
    return game


def load_without_hands(tx: Connection, game_id: str, *, lock: bool = False) -> Game | None:
    row = is_key(game_id) and tx.execute(_LOCKED_GAME if lock else _GAME, {"game": game_id}).first()
    if not row:
        return None
    game = _game(row)
    game.people = {row.seat: Person(*row) for row in tx.execute(_PEOPLE, {"game": game_id})}
    return game


def latest_hands(tx: Connection, game: Game) -> list[StoredHand]:
    """The hand being played and the one before it."""
    return load_hands(tx, game, len(game.sheet), len(game.sheet) + 1)


def load_hands(tx: Connection, game: Game, first: int, last: int) -> list[StoredHand]:
    rows = tx.execute(_HANDS, {"game": game.id, "first": first, "last": last})
    return [_hand(game.rules, *row) for row in rows]


def insert(tx: Connection, game: Game) -> None:
    tx.execute(games.insert(), _columns(game, _FIXED + _CHANGING))
    tx.execute(seats.insert(), [{"game_id": game.id, **asdict(person)} for person in game.people.values()])
    _save_hands(tx, game)


def save(tx: Connection, game: Game) -> None:
    """Write a locked game's row and its new moves. People are saved one by one, by `save_person`."""
    tx.execute(_UPDATE_GAME, {"game": game.id, **_columns(game, _CHANGING)})
    _save_hands(tx, game)


def save_person(tx: Connection, game: Game, person: Person) -> None:
    if person.seat in game.people:
        tx.execute(seats.update().filter_by(game_id=game.id, seat=person.seat), asdict(person))
    else:
        tx.execute(seats.insert(), {"game_id": game.id, **asdict(person)})
    game.people[person.seat] = person


def remove_person(tx: Connection, game: Game, seat: int) -> None:
    """Free a seat. A game that this leaves empty is deleted."""
    del game.people[seat]
    tx.execute(seats.delete().filter_by(game_id=game.id, seat=seat))
    if not game.people:
        tx.execute(games.delete().filter_by(id=game.id))


def set_presence(tx: Connection, places: Iterable[tuple[str, int]], until: float) -> None:
    """`places` are pairs of game id and profile id."""
    wanted, key = list(places), tuple_(seats.c.game_id, seats.c.profile_id)
    # A statement for each row would queue for the GIL each time, with the write lock held.
    for start in range(0, len(wanted), _PRESENCE_BATCH):
        batch = wanted[start : start + _PRESENCE_BATCH]
        at_tables = seats.c.game_id.in_([game_id for game_id, _ in batch])
        tx.execute(seats.update().where(at_tables, key.in_(batch)).values(present_until=until))


def rename_in_own_games(tx: Connection, profile_id: int, name: str) -> None:
    """In the other modes, people type a name for the table."""
    own = select(games.c.id).where(
        games.c.owner_id == profile_id,
        games.c.status == Status.PLAYING,
        games.c.mode.in_([Mode.SOLO, Mode.DAILY, Mode.REPLAY]),
    )
    tx.execute(seats.update().where(seats.c.game_id.in_(own)).values(name=name))


def id_for_code(tx: Connection, code: str) -> str | None:
    return tx.execute(select(games.c.id).filter_by(code=code)).scalar()


def daily_id(tx: Connection, profile_id: int, day: date) -> str | None:
    return tx.execute(select(games.c.id).filter_by(owner_id=profile_id, day=day)).scalar()


def unfinished_ids(tx: Connection, profile_id: int, limit: int) -> list[str]:
    """The most lately played come first."""
    seated = select(seats.c.game_id).filter_by(profile_id=profile_id, abandoned=False)
    query = select(games.c.id).where(games.c.id.in_(seated), games.c.status != Status.OVER)
    return list(tx.scalars(query.order_by(games.c.updated_at.desc()).limit(limit)))


def seated_ids(tx: Connection, profile_id: int, mode: Mode | None = None) -> list[str]:
    query = select(games.c.id).where(games.c.id.in_(select(seats.c.game_id).filter_by(profile_id=profile_id)))
    return list(tx.scalars((query.filter_by(mode=mode) if mode else query).order_by(games.c.id)))


def delete_lobbies(tx: Connection, unused_since: float, limit: int) -> int:
    visited = select(seats).where(seats.c.game_id == games.c.id, seats.c.present_until >= unused_since)
    stale = (games.c.status == Status.LOBBY, games.c.updated_at < unused_since, ~visited.exists())
    ids = tx.scalars(select(games.c.id).where(*stale).limit(limit).with_for_update(skip_locked=True)).all()
    return tx.execute(games.delete().where(games.c.id.in_(ids))).rowcount


def _columns(game: Game, names: tuple[str, ...]) -> dict[str, Any]:
    rules = [name for name, chosen in game.rules.to_json().items() if chosen]
    return {name: getattr(game, name) for name in names} | {"rules": rules}


def _game(row: Row[Any]) -> Game:
    columns = row._asdict()
    columns.update(
        mode=Mode(row.mode), status=Status(row.status), rules=Rules(**dict.fromkeys(row.rules, True))
    )
    return Game(**columns)


def _hand(
    rules: Rules, number: int, passing: str, deal: str, moves: str, first_event: int, rewards: dict[str, Any]
) -> StoredHand:
    made = [Move(int(move[0]), tuple(move[2:].split(","))) for move in moves.split()]
    dealt = [cards.split(",") for cards in deal.split()]
    return StoredHand(number, Passing(passing), rules, dealt, first_event, made, rewards, len(made))


def _save_hands(tx: Connection, game: Game) -> None:
    for hand in game.hands:
        if hand.saved_moves == len(hand.moves):
            continue
        moves = " ".join(f"{seat}:{','.join(cards)}" for seat, cards in hand.moves)
        values = {"moves": moves, "rewards": hand.rewards}
        if hand.saved_moves is None:
            deal = " ".join(",".join(cards) for cards in hand.deal)
            fixed = {"number": hand.number, "passing": hand.passing, "first_event": hand.first_event}
            tx.execute(hands.insert(), {"game_id": game.id, "deal": deal, **fixed, **values})
        else:
            tx.execute(_UPDATE_HAND, {"game": game.id, "hand": hand.number, **values})
        hand.saved_moves = len(hand.moves)
