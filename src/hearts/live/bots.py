"""Expert and Master, who think in a queue after the request that made it their turn has been answered."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence

from cachetools import TTLCache
from sqlalchemy.exc import SQLAlchemyError

from hearts.bots import COMPILED_LEVELS
from hearts.game import seating
from hearts.game.dealer import Dealer
from hearts.game.errors import NotFoundError, TooManyError
from hearts.game.model import Game
from hearts.game.playing import BotMove
from hearts.live.games import LiveGames
from hearts.live.queue import Asker, Job
from hearts.live.thinking import Thinking
from hearts.live.watchers import Watchers
from hearts.rules import Card, HeartsError
from hearts.store.errors import StoreError

log = logging.getLogger(__name__)

_ATTENTION_SECONDS = 20
"""How long after a request its sender is taken to be waiting."""
_REMEMBERED = 10_000


class SlowBots:
    def __init__(self, games: LiveGames, thinking: Thinking, dealer: Dealer, watchers: Watchers) -> None:
        self.failures: TTLCache[str, str] = TTLCache(_REMEMBERED, 60 * 60)
        """By game id: why its bot couldn't move, until someone at the table has been told."""
        self._games, self._thinking, self._dealer, self._watchers = games, thinking, dealer, watchers
        self._visitors: TTLCache[str, Asker] = TTLCache(_REMEMBERED, _ATTENTION_SECONDS)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._jobs: dict[str, Job[Sequence[Card]]] = {}
        games.on_change.append(self.wake)

    def attend(self, game: Game, visitor: Asker) -> None:
        """Someone is at this table, so its bots go before those of tables that nobody is watching."""
        if game.level in COMPILED_LEVELS:
            self._visitors[game.id] = visitor
            if job := self._jobs.get(game.id):
                job.wanted_until = self._wanted_until(game)
            self.wake(game)

    def wake(self, game: Game) -> None:
        """Doing this twice, or on two servers, is harmless."""
        if game.level in COMPILED_LEVELS and not self.is_busy(game.id) and seating.bots_to_move(game):
            self._tasks[game.id] = asyncio.create_task(self._play(game.id))

    def is_busy(self, game_id: str) -> bool:
        return game_id in self._tasks

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _play(self, game_id: str) -> None:
        try:
            while seats := seating.bots_to_move(game := await self._games.get(game_id, quickly=True)):
                step = game.current.step_of(seats[0])
                await self._games.change(game_id, BotMove(step, await self._think(game, seats[0])))
        except (TooManyError, NotFoundError):
            # The game's deadline will ask again, unless the game is gone.
            pass
        except (StoreError, SQLAlchemyError):
            log.warning("A bot's move couldn't be saved. It will be made again.")
        except HeartsError as error:
            log.error("A bot couldn't move. %s", error)
            self.failures[game_id] = str(error)
        except Exception:
            log.exception("A bot couldn't move.")
            self.failures[game_id] = "A bot couldn't move. The server's log says why."
        finally:
            del self._tasks[game_id]
            self._jobs.pop(game_id, None)

    async def _think(self, game: Game, seat: int) -> Sequence[Card]:
        view = game.view(seat)

        def choose(_job: object) -> Sequence[Card]:
            self._thinking.await_kernels(game.level)
            return self._dealer.bot(game.level).choose(view)

        asker = self._visitors.get(game.id) or Asker("", game.people[min(game.people)].profile_id)
        job = Job((game.id, game.current.step_of(seat)), asker, choose, self._wanted_until(game))
        job = self._jobs[game.id] = self._thinking.moves[game.level].submit(job)
        return await job.result()

    def _wanted_until(self, game: Game) -> float:
        if self._watchers.profiles_at(game.id):
            return math.inf
        return time.monotonic() + _ATTENTION_SECONDS if game.id in self._visitors else 0
