"""A table of friends: its lobby, who is there, stand-ins and reactions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy import Connection

from hearts.bots import parse_level
from hearts.games import changes, codes, engine, errors, seating, starting
from hearts.games.services import Caller, Services
from hearts.rules import Rules
from hearts.store import games
from hearts.store.model import Game, Mode, Status
from hearts.store.notices import Notice

Reaction = Literal["hello", "nice", "oops", "ouch", "thanks", "moon"]


@dataclass(frozen=True)
class Invitation:
    id: str
    host: str
    seated: bool


def find_table(caller: Caller, code: str) -> Invitation:
    """The table that a code names, if the caller has a seat there or could take one."""
    with caller.services.database.reading() as tx:
        game_id = games.id_for_code(tx, codes.tidy(code))
        return _invitation(caller, games.load(tx, game_id) if game_id else None)


def invitation(caller: Caller, game_id: str) -> Invitation:
    """The same by a game's id, since hosts share their address bar as readily as the link."""
    with caller.services.database.reading() as tx:
        game = games.load(tx, game_id)
    if game is None or game.mode is not Mode.FRIENDS:
        raise errors.UnknownGameError
    return _invitation(caller, game)


def join(caller: Caller, game_id: str, name: str | None = None) -> Game:
    """Take the first free seat. Joining again keeps that seat, and in the lobby can change the name."""
    with caller.services.database.writing() as tx:
        game = _open_to(caller, games.load(tx, game_id, lock=True))
        own = game.seats_of(caller.profile_id)
        if game.status is Status.LOBBY and not (own and name is None):
            seat = own[0] if own else min(set(range(4)) - set(game.people))
            games.save_person(tx, game, starting.newcomer(caller, tx, seat, name))
            changes.save(caller.services, tx, game)
    return game


def set_options(
    caller: Caller,
    game_id: str,
    level: str | None = None,
    target: int | None = None,
    rules: Rules | None = None,
) -> Game:
    with changes.locked(caller, game_id) as (tx, game):
        _check_lobby(game)
        _check_host(caller, game)
        game.level = game.level if level is None else parse_level(level)
        game.target = target or game.target
        game.rules = rules or game.rules
        changes.save(caller.services, tx, game)
    return game


def start(caller: Caller, game_id: str) -> Game:
    """Deal, with bots in the empty seats. Starting twice is harmless."""
    with changes.locked(caller, game_id) as (tx, game):
        check_friends(game)
        if game.status is Status.LOBBY:
            _check_host(caller, game)
            engine.deal_next(caller.services, game)
            changes.save(caller.services, tx, game)
    return game


def leave(caller: Caller, game_id: str) -> None:
    with changes.locked(caller, game_id) as (tx, game):
        _check_lobby(game)
        vacate(caller, tx, game)


def vacate(caller: Caller, tx: Connection, game: Game) -> None:
    """Give up the caller's seat for good. If play has begun, it is a bot's from now on."""
    games.remove_person(tx, game, seating.own_person(game, caller.profile_id).seat)
    if game.people:
        changes.save(caller.services, tx, game)


def stand_in(caller: Caller, game_id: str, seat: int) -> Game:
    """Let a bot play for someone else, who has been gone or idle for a minute."""
    with changes.locked(caller, game_id) as (tx, game):
        check_friends(game)
        own, absent = seating.own_person(game, caller.profile_id), game.people.get(seat)
        if absent and absent.stand_in:
            return game
        if own.stand_in:
            raise errors.NotReplaceableError("Take your own seat back first.")
        if (
            not absent
            or absent == own
            or not seating.is_replaceable(game, absent, caller.services.clock.now())
        ):
            raise errors.NotReplaceableError(
                "A bot can stand in only for another person who has been gone or idle for a minute."
            )
        games.save_person(tx, game, replace(absent, stand_in=True))
        changes.save(caller.services, tx, game)
    return game


def reclaim(caller: Caller, game_id: str) -> Game:
    with changes.locked(caller, game_id) as (tx, game):
        check_friends(game)
        own = seating.own_person(game, caller.profile_id)
        if own.stand_in:
            games.save_person(tx, game, replace(own, stand_in=False, abandoned=False))
            game.waiting_since = caller.services.clock.now()
            changes.save(caller.services, tx, game)
    return game


def react(caller: Caller, game_id: str, reaction: Reaction) -> None:
    with changes.locked(caller, game_id) as (tx, game):
        check_friends(game)
        seat = seating.own_person(game, caller.profile_id).seat
        caller.services.database.announce(tx, Notice(game.id, seat=seat, reaction=reaction))


def keep_present(services: Services, places: Iterable[tuple[str, int]]) -> None:
    """Vouch for everyone whose socket is open. `places` are pairs of game id and profile id."""
    with services.database.writing() as tx:
        games.set_presence(tx, places, services.clock.now() + seating.PRESENCE_SECONDS)


def mark_gone(caller: Caller, game_id: str) -> None:
    """The caller's socket has closed, and the minute's wait starts now."""
    with caller.services.database.writing() as tx:
        games.set_presence(tx, [(game_id, caller.profile_id)], caller.services.clock.now())
        caller.services.database.announce(tx, Notice(game_id))


def check_friends(game: Game) -> None:
    if game.mode is not Mode.FRIENDS:
        raise errors.WrongModeError("That is only for a table of friends.")


def _invitation(caller: Caller, game: Game | None) -> Invitation:
    game = _open_to(caller, game)
    host = game.people[seating.host(game, caller.services.clock.now())]
    return Invitation(game.id, host.name, bool(game.seats_of(caller.profile_id)))


def _open_to(caller: Caller, game: Game | None) -> Game:
    if game is None or game.mode is not Mode.FRIENDS:
        raise errors.UnknownTableError("There is no such table. Check the code or the link with your host.")
    if game.seats_of(caller.profile_id):
        return game
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError("That table has already started its match.")
    if len(game.people) == 4:
        raise errors.TableFullError("That table is full: all four seats are taken.")
    return game


def _check_lobby(game: Game) -> None:
    check_friends(game)
    if game.status is not Status.LOBBY:
        raise errors.TableStartedError("This table has already started its match.")


def _check_host(caller: Caller, game: Game) -> None:
    host = game.people[seating.host(game, caller.services.clock.now())]
    if host.profile_id != caller.profile_id:
        raise errors.NotHostError("Only the host can do that.")
