"""A notice that a game has changed, for whichever server holds it or its players' sockets."""

from collections.abc import Callable
from typing import NamedTuple


class Notice(NamedTuple):
    """It carries no game data: whoever hears it reads the game again."""

    game_id: str | None
    """None stands for every game, after notices may have been missed."""
    version: int | None = None
    """None if only presence has changed, or the game is gone."""
    seat: int | None = None
    reaction: str | None = None
    signed_out: int | None = None
    """In place of any game: a profile that has signed some of its devices out."""


Listener = Callable[[Notice], None]
