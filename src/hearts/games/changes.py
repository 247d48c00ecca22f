"""Reading and changing a stored game. Every change takes the same path: lock, change, move on, save, tell."""

import logging
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from hearts.bots import COMPILED_LEVELS
from hearts.games import engine, seating
from hearts.games.errors import BotFailedError, UnknownGameError
from hearts.games.services import Caller, Services
from hearts.rules import HeartsError
from hearts.store import games
from hearts.store.model import Game, Mode, Status
from hearts.store.notices import Notice

log = logging.getLogger(__name__)

_RENEW_PRESENCE_WITHIN = 12


def seated_game(caller: Caller, tx: Connection, game_id: str, *, lock: bool = False) -> Game:
    game = games.load_without_hands(tx, game_id, lock=lock)
    if game is None or not game.seats_of(caller.profile_id):
        raise UnknownGameError
    # A writer needs hands of its own to change.
    remembered = None if lock else caller.services.just_played.get((game.id, game.version))
    game.hands = remembered or games.latest_hands(tx, game)
    return game


def read(caller: Caller, game_id: str) -> Game:
    """The caller's game. Reading it wakes any bot that is due to move, so a crash strands nothing."""
    services = caller.services
    with services.database.reading() as tx:
        game = seated_game(caller, tx, game_id)
    if _presence_is_due(caller, game):
        with services.database.writing() as tx:
            _renew_presence(caller, tx, game)
    failure = services.thinking.failures.pop(game.id, None)
    wake_bots(services, game)
    if failure:
        raise BotFailedError(failure)
    return game


@contextmanager
def locked(caller: Caller, game_id: str) -> Iterator[tuple[Connection, Game]]:
    """The caller's game, which no one else can change until the block ends. Call `save` to keep a change."""
    with caller.services.database.writing() as tx:
        game = seated_game(caller, tx, game_id, lock=True)
        if _presence_is_due(caller, game):
            _renew_presence(caller, tx, game)
        yield tx, game
    caller.services.just_played.put((game.id, game.version), game.hands)
    wake_bots(caller.services, game)


def save(services: Services, tx: Connection, game: Game) -> None:
    """Quick bots' replies and any rewards are committed together with the change that led to them."""
    engine.advance(services, tx, game)
    game.version += 1
    game.updated_at = services.clock.now()
    games.save(tx, game)
    services.database.announce(tx, Notice(game.id, game.version))


def wake_bots(services: Services, game: Game) -> None:
    """Queue a slow bot's next move. Doing so twice, or on two servers, is harmless."""
    if game.level not in COMPILED_LEVELS or not engine.bot_steps(game):
        return
    owner = game.people[min(game.people)].profile_id
    step = engine.bot_steps(game)[0]
    view = game.view(step.seat)

    def think(_job: object) -> None:
        services.thinking.await_kernels(game.level)
        cards = services.dealer.bot(game.level).choose(view)
        # The game wasn't locked while the bot thought, so the step may have been taken or taken back.
        with services.database.writing() as tx:
            latest = games.load(tx, game.id, lock=True)
            if latest is None or step not in engine.bot_steps(latest):
                return
            engine.take(services, latest, step, cards)
            save(services, tx, latest)
        wake_bots(services, latest)

    job = services.thinking.moves[game.level].submit(owner, (game.id, step), think)
    if job.work is think:
        job.future.add_done_callback(lambda future: _report_failure(services, game.id, future))


def _report_failure(services: Services, game_id: str, future: Future[Any]) -> None:
    error = future.exception()
    if isinstance(error, DBAPIError):
        log.warning("A bot's move couldn't be saved. It will be made again at the game's next request.")
    elif isinstance(error, HeartsError):
        log.error("A bot couldn't move. %s", error)
        services.thinking.failures[game_id] = str(error)
    elif error:
        log.error("A bot couldn't move.", exc_info=error)
        services.thinking.failures[game_id] = "A bot couldn't move. The server's log says why."


def _presence_is_due(caller: Caller, game: Game) -> bool:
    """A friend with no socket, such as one who polls, stays present by making requests."""
    if game.mode is not Mode.FRIENDS or game.status is Status.OVER:
        return False
    until = seating.own_person(game, caller.profile_id).present_until
    return until < caller.services.clock.now() + _RENEW_PRESENCE_WITHIN


def _renew_presence(caller: Caller, tx: Connection, game: Game) -> None:
    now = caller.services.clock.now()
    person = seating.own_person(game, caller.profile_id)
    until = now + seating.PRESENCE_SECONDS
    games.set_presence(tx, [(game.id, caller.profile_id)], until)
    game.people[person.seat] = replace(person, present_until=until)
    if not seating.is_connected(game, person, now):
        caller.services.database.announce(tx, Notice(game.id))
