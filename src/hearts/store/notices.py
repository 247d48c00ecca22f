"""Word that a game has changed, for whichever server holds its players' sockets."""

import json
from collections.abc import Callable
from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Notice:
    """It carries no game data: whoever hears it reads the game again."""

    game_id: str | None
    """None stands for every game, after notices may have been missed."""
    version: int | None = None
    seat: int | None = None
    reaction: str | None = None

    def encode(self) -> str:
        return json.dumps(astuple(self))

    @classmethod
    def decode(cls, payload: str) -> "Notice":
        # A newer server on the same database may add fields.
        return cls(*json.loads(payload)[:4])


Listener = Callable[[Notice], None]
