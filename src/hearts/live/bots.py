"""Expert, Master and outside engines, who think in a queue once the request before their turn is answered."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence

from cachetools import TTLCache
from sqlalchemy.exc import SQLAlchemyError

from hearts.game import seating
from hearts.game.commands.play import BotMove
from hearts.game.dealer import Dealer
from hearts.game.errors import BotFailedError, NotFoundError, TooManyError
from hearts.game.model import Game, Status
from hearts.i18n import msg
from hearts.live.engines import Engines
from hearts.live.games import LiveGames
from hearts.live.queue import Asker, Job
from hearts.live.subscribers import Subscribers
from hearts.live.workers import Workers
from hearts.rules import Card, HeartsError
from hearts.store.errors import StoreError
from hearts.store.notices import Notice

log = logging.getLogger(__name__)

_ATTENTION_SECONDS = 20
"""How long after a request its sender is taken to be waiting."""
_REST_SECONDS = 2
"""The pause after an engine fails, so that the page's next request doesn't restart it at once."""
_REMEMBERED = 10_000


class SlowBots:
    def __init__(
        self, games: LiveGames, workers: Workers, engines: Engines, dealer: Dealer, subscribers: Subscribers
    ) -> None:
        self.failures: TTLCache[str, str] = TTLCache(_REMEMBERED, 60 * 60)
        """By game id: why its bot couldn't move, until someone at the table has been told."""
        self._games, self._workers, self._dealer, self._subscribers = games, workers, dealer, subscribers
        self._engines = engines
        self._troubles: TTLCache[str, str] = TTLCache(_REMEMBERED, 60 * 60)
        """By game id: how its outside engine last failed, until it answers."""
        self._resting: TTLCache[str, bool] = TTLCache(_REMEMBERED, _REST_SECONDS)
        self._visitors: TTLCache[str, Asker] = TTLCache(_REMEMBERED, _ATTENTION_SECONDS)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._jobs: dict[str, Job[Sequence[Card]]] = {}
        games.on_change.append(self.wake)

    def attend(self, game: Game, visitor: Asker) -> None:
        """Give this table's bots priority over those of tables that nobody is watching."""
        if game.has_slow_bots:
            self._visitors[game.id] = visitor
            if job := self._jobs.get(game.id):
                job.wanted_until = self._wanted_until(game)
            self.wake(game)

    def wake(self, game: Game) -> None:
        """Doing this twice, or on two servers, is harmless."""
        if not game.has_slow_bots or self.is_busy(game.id) or game.id in self._resting:
            return
        if seating.bots_to_move(game):
            self._tasks[game.id] = asyncio.create_task(self._play(game.id))

    def trouble(self, game: Game) -> str | None:
        if not game.has_outside_bots or game.status is Status.OVER:
            return None
        return self._engines.absence(game) or (
            self._troubles.get(game.id) if seating.bots_to_move(game) else None
        )

    def is_busy(self, game_id: str) -> bool:
        return game_id in self._tasks

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _play(self, game_id: str) -> None:
        try:
            while seats := seating.bots_to_move(game := await self._games.get(game_id, quickly=True)):
                step = game.current.step_of(seats[0])
                cards = await self._think(game, seats[0])
                if self._troubles.pop(game_id, None):
                    self.failures.pop(game_id, None)
                await self._games.change(game_id, BotMove(step, cards))
        except (TooManyError, NotFoundError):
            # The game's deadline will ask again, or else a visit, unless the game is gone.
            pass
        except (StoreError, SQLAlchemyError):
            log.warning("A bot's move couldn't be saved. It will be made again.")
        except BotFailedError as error:
            self.failures[game_id] = self._troubles[game_id] = error.sentence
            self._resting[game_id] = True
            self._subscribers.tell(Notice(game_id))
        except HeartsError as error:
            log.error("A bot couldn't move. %s", error)
            self.failures[game_id] = error.sentence
        except Exception:
            log.exception("A bot couldn't move.")
            self.failures[game_id] = msg("A bot couldn't move. The server's log says why.")
        finally:
            del self._tasks[game_id]
            self._jobs.pop(game_id, None)

    async def _think(self, game: Game, seat: int) -> Sequence[Card]:
        view, engine = game.bots_view(seat), self._engines.of(game) if game.has_outside_bots else None

        def choose(_job: object) -> Sequence[Card]:
            if engine:
                return engine.choose(view)
            self._workers.await_kernels(game.level)
            return self._dealer.bot(game.level).choose(view)

        asker = self._visitors.get(game.id) or Asker("", game.people[min(game.people)].profile_id)
        job = Job((game.id, game.current.step_of(seat)), asker, choose, self._wanted_until(game))
        job = self._jobs[game.id] = (engine.queue if engine else self._workers.moves[game.level]).submit(job)
        return await job.result()

    def _wanted_until(self, game: Game) -> float:
        if self._subscribers.profiles_at(game.id):
            return math.inf
        return time.monotonic() + _ATTENTION_SECONDS if game.id in self._visitors else 0
