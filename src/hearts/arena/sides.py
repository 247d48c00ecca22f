"""One side of a contest, whether it is a level, someone's own bot, or an outside engine."""

import time
from array import array
from typing import TypeAlias

from hearts import bots
from hearts.arena.engine import COMMAND, Engine, EngineError
from hearts.bots.custom import BotSource, Player, ask, make_bot, title_of
from hearts.bots.warmup import warm_up
from hearts.rules import Hand, IllegalMoveError, InvalidInputError, View

Entrant: TypeAlias = BotSource
"""Anything that names a bot, or `cmd:COMMAND`."""


def name_of(entrant: Entrant) -> str:
    """What to call an entrant. Raises `InvalidInputError` for a level that doesn't exist."""
    if not isinstance(entrant, str):
        return title_of(entrant)
    if entrant.startswith(COMMAND):
        return entrant
    try:
        return bots.parse_level(entrant)
    except InvalidInputError as error:
        raise InvalidInputError(f"{error} For an outside engine, write cmd:COMMAND.") from None


def prepare(entrant: Entrant) -> None:
    """Compile a level now, so that it is done once and is no part of any choice's time."""
    if isinstance(entrant, str) and not entrant.startswith(COMMAND):
        warm_up(entrant)


class Side:
    """Makes the moves of two seats, and times them."""

    def __init__(self, label: str, entrant: Entrant, seed: int, timeout: float) -> None:
        self._name = f"{label} ({name_of(entrant)})"
        self._entrant, self._seed, self._timeout = entrant, seed, timeout
        self._player: Player | Engine | None = None
        self._seconds = array("f")

    def move(self, hand: Hand, view: View) -> None:
        """Pass or play for the view's seat. After an `EngineError`, the next move starts a fresh engine."""
        player = self._player = self._start() if self._player is None else self._player
        try:
            started = time.perf_counter()
            cards = player.choose(view) if isinstance(player, Engine) else ask(player, view)
            elapsed = time.perf_counter() - started
        except (EngineError, IllegalMoveError) as error:
            self.close()
            raise EngineError(f"{self._name} {error}", view) from None
        if view.must_pass:
            hand.pass_cards(view.seat, cards)
        else:
            hand.play(cards[0])
        if len(view.legal_cards()) != 1:
            self._seconds.append(elapsed)

    def take_times(self) -> "array[float]":
        """The seconds taken by each unforced choice since the last call."""
        seconds, self._seconds = self._seconds, array("f")
        return seconds

    def close(self) -> None:
        player, self._player = self._player, None
        if isinstance(player, Engine):
            player.close()

    def _start(self) -> Player | Engine:
        if isinstance(self._entrant, str) and self._entrant.startswith(COMMAND):
            return Engine(self._entrant.removeprefix(COMMAND), self._timeout)
        prepare(self._entrant)
        return make_bot(self._entrant, self._seed)
