"""How many are watching each table through this server: anyone who has looked at it lately."""

import math

from cachetools import TTLCache

from hearts.game.errors import TooManySpectatorsError
from hearts.game.seating import PRESENCE_SECONDS
from hearts.i18n import msg
from hearts.live.clock import Clock

_TABLES = 10_000


class Spectators:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tables: TTLCache[str, TTLCache[int, bool]] = TTLCache(_TABLES, PRESENCE_SECONDS, clock.now)

    def admit(self, game_id: str, profile_id: int, most: int) -> None:
        present = self._tables.get(game_id) or TTLCache(math.inf, PRESENCE_SECONDS, self._clock.now)
        if profile_id not in present and len(present) >= most:
            raise TooManySpectatorsError(
                msg(
                    "This table has all the spectators that it can take: the limit is {most}. "
                    "Try again soon.",
                    most=most,
                ),
                PRESENCE_SECONDS,
            )
        present[profile_id] = True
        self._tables[game_id] = present

    def leave(self, game_id: str, profile_id: int) -> None:
        if present := self._tables.get(game_id):
            present.pop(profile_id, None)

    def count(self, game_id: str) -> int:
        return len(self._tables.get(game_id, ()))
