"""The person who made a request, and their access to their games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from hearts.features import codes
from hearts.game import creation, seating
from hearts.game.errors import BotFailedError, UnknownGameError
from hearts.game.model import Game, Person
from hearts.game.modes import Mode
from hearts.game.reducer import Command
from hearts.game.view.schemas import State
from hearts.game.view.state import state_of
from hearts.live.queue import Asker
from hearts.live.services import Services

NOBODY = 0
"""The id of a visitor who has no profile yet."""


@dataclass(frozen=True)
class Caller:
    services: Services
    profile_id: int
    name: str
    site_url: str
    """The address at which this caller's friends can reach the server, for links."""
    address: str

    @property
    def asker(self) -> Asker:
        return Asker(self.address, self.profile_id)

    def new_game(self, mode: Mode, people: Sequence[Person], **terms: Any) -> Game:
        """With a fresh id and the present time. It is stored by `games.add`."""
        return creation.new_game(codes.new_id(), mode, people, self.services.clock.now(), **terms)

    async def own_game(self, game_id: str) -> Game:
        game = await self.services.games.get(game_id)
        seating.own_person(game, self.profile_id)
        return game

    async def played_game(self, game_id: str) -> Game:
        """Like `own_game`, but also for someone whose seat has gone to a latecomer."""
        game = await self.services.games.get(game_id)
        if not seating.has_sat(game, self.profile_id):
            raise UnknownGameError
        return game

    async def visit(self, game_id: str) -> Game:
        """The caller's game. This also renews their presence, and wakes any bot that is due to move."""
        game = await self.present_at(await self.own_game(game_id))
        failure = self.services.bots.failures.pop(game.id, None)
        self.services.bots.attend(game, self.asker)
        if failure:
            raise BotFailedError(failure)
        return game

    async def send(
        self, game_id: str, command: Command, sequel: Callable[[Game], Game] | None = None
    ) -> Game:
        """The game, once the command is on disk."""
        await self.present_at(await self.services.games.get(game_id, quickly=True))
        game = await self.services.games.change(game_id, command, sequel)
        self.services.bots.attend(game, self.asker)
        return game

    def state(self, game: Game, after: int | None = None) -> State:
        """For someone with a seat. Spectators are counted, so theirs come from `lobby/watching.py`."""
        seating.own_person(game, self.profile_id)
        spectators = self.services.presence.spectator_count(game.id) if game.traits.multiplayer else 0
        now, trouble = self.services.clock.now(), self.services.bots.trouble(game)
        return state_of(game, self.profile_id, now, self.site_url, after, spectators, trouble)

    async def present_at(self, game: Game) -> Game:
        renewed = await self.services.presence.visit(game, self.profile_id)
        return await self.services.games.get(game.id, quickly=True) if renewed else game
