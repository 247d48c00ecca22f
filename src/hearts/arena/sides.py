"""One side of a contest, whether it is a level, a bot made by a factory, or an outside engine."""

import time
from array import array
from collections.abc import Callable
from typing import TypeAlias

from hearts import bots
from hearts.arena.engine import Engine, EngineError
from hearts.bots.warmup import warm_up
from hearts.rules import Card, Hand, IllegalMoveError, InvalidInputError, View

Entrant: TypeAlias = str | Callable[[int], bots.Bot]
"""A level, `cmd:COMMAND`, or a function from a seed to a bot."""

_COMMAND = "cmd:"


def name_of(entrant: Entrant) -> str:
    """What to call an entrant. Raises `InvalidInputError` for a level that doesn't exist."""
    if not isinstance(entrant, str):
        return getattr(entrant, "__name__", repr(entrant))
    if entrant.startswith(_COMMAND):
        return entrant
    try:
        return bots.parse_level(entrant)
    except InvalidInputError as error:
        raise InvalidInputError(f"{error} For an outside engine, write cmd:COMMAND.") from None


def prepare(entrant: Entrant) -> None:
    """Compile a level now, so that it is done once and is no part of any choice's time."""
    if isinstance(entrant, str) and not entrant.startswith(_COMMAND):
        warm_up(entrant)


class Side:
    """Makes the moves of two seats, and times them."""

    def __init__(self, label: str, entrant: Entrant, seed: int, timeout: float) -> None:
        self._name = f"{label} ({name_of(entrant)})"
        self._entrant, self._seed, self._timeout = entrant, seed, timeout
        self._player: bots.Bot | Engine | None = None
        self._seconds = array("f")

    def move(self, hand: Hand, view: View) -> None:
        """Pass or play for the view's seat. After an `EngineError`, the next move starts a fresh engine."""
        player = self._player = self._player or self._start()
        try:
            started = time.perf_counter()
            cards = player.choose(view)
            elapsed = time.perf_counter() - started
            _apply(hand, view, cards)
        except EngineError as error:
            self.close()
            raise EngineError(f"{self._name} {error}", view) from None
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

    def _start(self) -> bots.Bot | Engine:
        if not isinstance(self._entrant, str):
            return self._entrant(self._seed)
        if self._entrant.startswith(_COMMAND):
            return Engine(self._entrant.removeprefix(_COMMAND), self._timeout)
        prepare(self._entrant)
        return bots.create(self._entrant, self._seed)


def _apply(hand: Hand, view: View, cards: list[Card]) -> None:
    try:
        if view.must_pass:
            hand.pass_cards(view.seat, cards)
        elif len(cards) == 1:
            hand.play(cards[0])
        else:
            raise IllegalMoveError("A play is exactly one card.")
    except IllegalMoveError as error:
        raise EngineError(f"made an illegal move, {' '.join(cards[:13]) or 'no cards'}. {error}") from None
