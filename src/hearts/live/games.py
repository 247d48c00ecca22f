"""The games that this server holds in memory. Every change to one is a command, applied here and committed.

The database stays the truth: a commit checks the version, so a copy that is out of date can't be written.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from cachetools import TTLCache
from sqlalchemy import Connection

from hearts.game import reducer, seating
from hearts.game.dealer import Dealer
from hearts.game.errors import UnknownGameError
from hearts.game.model import Game
from hearts.game.reducer import Change, Command
from hearts.live.clock import Clock
from hearts.live.committer import Committer, notice_of
from hearts.live.subscribers import Subscribers
from hearts.rules import HeartsError
from hearts.store import games
from hearts.store.commit import OutdatedError
from hearts.store.database import Database, timeout
from hearts.store.errors import UnavailableError
from hearts.store.games import Place
from hearts.store.notices import Notice

_GAMES_HELD = 4_000
_IDLE_SECONDS = 5 * 60
# Another server renews its people's presence without telling this one.
_PRESENCE_TRUSTED_SECONDS = 10


@dataclass(eq=False)
class _Slot:
    game: Game | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    doubts: int = 0
    """How many notices or failures since the last check suggest that the stored game has changed."""
    checked_at: float = field(default_factory=time.monotonic)


class LiveGames:
    def __init__(self, database: Database, clock: Clock, dealer: Dealer, subscribers: Subscribers) -> None:
        self.on_change: list[Callable[[Game], None]] = []
        """Told of each game that this server commits."""
        self.sign_outs = 0
        """Goes up whenever a device may have been signed out, on any server."""
        self._database, self._clock, self._dealer, self._subscribers = database, clock, dealer, subscribers
        self._committer = Committer(database, clock, self._committed)
        self._held: TTLCache[str, _Slot] = TTLCache(_GAMES_HELD, _IDLE_SECONDS)
        # A slot that is in use outlives its place in the cache, so that no game ever has two.
        self._slots: WeakValueDictionary[str, _Slot] = WeakValueDictionary()

    async def get(self, game_id: str, *, quickly: bool = False) -> Game:
        """The game as it is stored. `quickly`, it may lack what another server has yet to announce."""
        slot = self._slot(game_id)
        if (quickly or not self._database.is_shared) and (game := self._trusted(slot)):
            return game
        async with timeout(), slot.lock:
            # One check serves a crowd that was waiting for it.
            return (self._trusted(slot) if quickly else None) or await self._checked(game_id, slot)

    async def add(self, game: Game) -> Game:
        """Deal a new game, and store it."""
        change = reducer.begin(game, self._clock.now(), self._dealer)
        async with timeout():
            await self._committer.commit([change])
        return change.after

    async def change(
        self, game_id: str, command: Command, sequel: Callable[[Game], Game] | None = None
    ) -> Game:
        """The game once the command is on disk. `sequel` makes a new game from it, for the same commit."""
        slot = self._slot(game_id)
        async with timeout(), slot.lock:
            if game := self._trusted(slot):
                # Only the database can confirm that a command is refused, or has nothing to do.
                with suppress(HeartsError):
                    if changed := await self._commit(slot, game, command, sequel):
                        return changed
            while True:
                game = await self._checked(game_id, slot)
                with suppress(OutdatedError):
                    return await self._commit(slot, game, command, sequel) or game

    async def write_directly(self, work: Callable[[Connection], Sequence[Notice]]) -> None:
        """For what isn't a command, such as a new name in a thousand games. `work` says which it touched."""

        def announced(tx: Connection) -> Sequence[Notice]:
            notices = work(tx)
            self._database.announce(tx, notices)
            return notices

        try:
            notices = await self._database.write(announced)
        except UnavailableError:
            self._doubt(self._slots.values())
            raise
        for notice in notices:
            self.hear(notice)

    def hear(self, notice: Notice) -> None:
        """Handle a notice of a change that this server's commits didn't make."""
        if notice.game_id is None:
            self.sign_outs += 1
            self._doubt(() if notice.signed_out else self._slots.values())
        elif not notice.reaction and (slot := self._slots.get(notice.game_id)):
            is_news = not slot.game or notice.version is None or notice.version > slot.game.version
            self._doubt([slot] if is_news else [])
        self._subscribers.tell(notice)

    def note_presence(self, places: Iterable[Place], until: float) -> None:
        """Update the games in memory with presence that has just been stored."""
        for game_id, profile_id in places:
            if (slot := self._slots.get(game_id)) and slot.game:
                slot.game = _with_presence(slot.game, {profile_id: until})

    async def _commit(
        self, slot: _Slot, game: Game, command: Command, sequel: Callable[[Game], Game] | None
    ) -> Game | None:
        now = self._clock.now()
        change = reducer.apply(game, command, now, self._dealer)
        if change is None:
            return None
        unit = [change, reducer.begin(sequel(game), now, self._dealer)] if sequel else [change]
        try:
            await self._committer.commit(unit)
        except BaseException:
            # A commit that failed on its way back may still have been made.
            self._doubt([slot])
            raise
        return change.after

    def _committed(self, change: Change) -> None:
        game = change.after
        slot = self._slot(game.id)
        if slot.game is None or slot.game.version < game.version:
            self._hold(game.id, slot, game if game.people else None)
        self._subscribers.tell(notice_of(change))
        for listener in self.on_change:
            listener(game)

    async def _checked(self, game_id: str, slot: _Slot) -> Game:
        known, doubts = slot.game, slot.doubts

        def latest(tx: Connection) -> Game | None:
            presence = games.presence_at(tx, known) if known else None
            return _with_presence(known, presence) if known and presence else games.load(tx, game_id)

        game = await self._database.read(latest)
        if not (game and slot.game and slot.game.version > game.version and slot.game is not known):
            self._hold(game_id, slot, game)
        slot.doubts, slot.checked_at = slot.doubts - doubts, time.monotonic()
        if slot.game is None:
            raise UnknownGameError
        return slot.game

    def _trusted(self, slot: _Slot) -> Game | None:
        if slot.doubts or slot.game is None:
            return None
        # Whom an open table deals to depends on presence, which another server may have renewed.
        if self._database.is_shared and seating.in_waiting_room(slot.game):
            return None
        may_be_apart = (
            self._database.is_shared and slot.game.traits.multiplayer and len(slot.game.attendees) > 1
        )
        return (
            None
            if may_be_apart and time.monotonic() > slot.checked_at + _PRESENCE_TRUSTED_SECONDS
            else slot.game
        )

    def _slot(self, game_id: str) -> _Slot:
        return self._slots.get(game_id) or self._slots.setdefault(game_id, _Slot())

    def _hold(self, game_id: str, slot: _Slot, game: Game | None) -> None:
        slot.game = game
        if game:
            self._held[game_id] = slot

    def _doubt(self, slots: Iterable[_Slot]) -> None:
        for slot in slots:
            slot.doubts += 1


def _with_presence(game: Game, presence: Mapping[int, float]) -> Game:
    twin = game.copy()
    for group in (twin.people, twin.latecomers):
        for seat, person in group.items():
            if person.profile_id is not None and person.profile_id in presence:
                group[seat] = replace(person, present_until=presence[person.profile_id])
    return twin
