"""Starting a game, in each mode."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection

from hearts.bots import parse_level
from hearts.games import changes, codes, engine, seating
from hearts.games.errors import GameNotOverError, UnknownProfileError, WrongModeError
from hearts.games.services import Caller, Services
from hearts.hollow.names import clean_name, is_woodland_name
from hearts.rules import InvalidInputError, Rules
from hearts.rules.options import STANDARD
from hearts.store import games, profiles
from hearts.store.model import Game, Mode, Person, Status

DEFAULT_LEVEL = "medium"
DEFAULT_TARGET = 100
SHARED_LEVEL = "medium"
DAILY_LEVEL = "hard"


def solo(
    caller: Caller, level: str = DEFAULT_LEVEL, target: int = DEFAULT_TARGET, rules: Rules = STANDARD
) -> Game:
    people = [Person(0, caller.profile_id, caller.name)]
    return begin(caller, new_game(caller, Mode.SOLO, people, parse_level(level), rules, target=target))


def shared(
    caller: Caller, names: Sequence[str], target: int = DEFAULT_TARGET, rules: Rules = STANDARD
) -> Game:
    if not 2 <= len(names) <= 4:
        raise InvalidInputError(f"Pass and play needs the names of 2, 3 or 4 players, not {len(names)}.")
    people = [Person(seat, caller.profile_id, clean_name(name)) for seat, name in enumerate(names)]
    return begin(caller, new_game(caller, Mode.SHARED, people, SHARED_LEVEL, rules, target=target))


def friends(
    caller: Caller,
    name: str | None = None,
    level: str = DEFAULT_LEVEL,
    target: int = DEFAULT_TARGET,
    rules: Rules = STANDARD,
) -> Game:
    """Open a lobby, with the caller as its host."""
    with caller.services.database.writing() as tx:
        host = newcomer(caller, tx, 0, name)
        game = new_game(caller, Mode.FRIENDS, [host], parse_level(level), rules, target=target)
        _insert(caller.services, tx, game)
    return game


def daily(caller: Caller) -> Game:
    """Today's attempt: a new one, or the one that the caller has already begun."""
    services, today = caller.services, caller.services.clock.today()
    with services.database.writing() as tx:
        # The lock makes a second tab wait, and then find the first one's attempt.
        if not profiles.load(tx, caller.profile_id, lock=True):
            raise UnknownProfileError
        game_id = games.daily_id(tx, caller.profile_id, today)
        if game_id is None:
            people = [Person(0, caller.profile_id, caller.name)]
            game = new_game(caller, Mode.DAILY, people, DAILY_LEVEL, STANDARD, day=today)
            engine.deal_next(services, game)
            _insert(services, tx, game)
            return game
    return changes.read(caller, game_id)


def rematch(caller: Caller, game_id: str) -> Game:
    """The same people in the same seats. Whoever asks second gets the game that the first one made."""
    services = caller.services
    with changes.locked(caller, game_id) as (tx, old):
        if old.mode in (Mode.DAILY, Mode.REPLAY):
            raise WrongModeError("Only a match can have a rematch.")
        if old.status is not Status.OVER:
            raise GameNotOverError("A rematch can start when this match is over.")
        if old.rematch_id is None:
            people = [
                Person(each.seat, each.profile_id, each.name, present_until=each.present_until)
                for each in old.people.values()
            ]
            game = new_game(caller, old.mode, people, old.level, old.rules, target=old.target)
            engine.deal_next(services, game)
            _insert(services, tx, game)
            old.rematch_id = game.id
            changes.save(services, tx, old)
    return changes.read(caller, old.rematch_id)


def newcomer(caller: Caller, tx: Connection, seat: int, typed_name: str | None) -> Person:
    """Someone sitting down with friends. If they have never chosen a name, this one becomes their own."""
    name = caller.name if typed_name is None else clean_name(typed_name)
    if name != caller.name and is_woodland_name(caller.name):
        profiles.update(tx, caller.profile_id, name=name)
    until = caller.services.clock.now() + seating.PRESENCE_SECONDS
    return Person(seat, caller.profile_id, name, present_until=until)


def new_game(
    caller: Caller, mode: Mode, people: Iterable[Person], level: str, rules: Rules, **more: Any
) -> Game:
    now = caller.services.clock.now()
    return Game(
        id=secrets.token_hex(10),
        mode=mode,
        status=Status.LOBBY,
        level=level,
        rules=rules,
        created_at=now,
        updated_at=now,
        waiting_since=now,
        owner_id=None if mode is Mode.FRIENDS else caller.profile_id,
        people={person.seat: person for person in people},
        **more,
    )


def begin(caller: Caller, game: Game) -> Game:
    """Store a game that needs no lobby, dealing its first hand unless it has one."""
    if not game.hands:
        engine.deal_next(caller.services, game)
    with caller.services.database.writing() as tx:
        _insert(caller.services, tx, game)
    changes.wake_bots(caller.services, game)
    return game


def _insert(services: Services, tx: Connection, game: Game) -> None:
    while game.mode is Mode.FRIENDS and (game.code is None or games.id_for_code(tx, game.code)):
        game.code = codes.make(codes.TABLE_LENGTH)
    engine.advance(services, tx, game)
    games.insert(tx, game)
