"""The entries of a game's log, which only grows. Hands, steps and events all follow from it."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from hearts.rules import Card, Hand, Passing
from hearts.rules.cards import Deal


class Standing(NamedTuple):
    """Where a match stood before a hand."""

    totals: tuple[int, ...]
    target: int


class Dealt(NamedTuple):
    """Opens a hand. It carries on the counts of events and steps, so that the hand can be replayed alone."""

    passing: Passing
    first_event: int
    first_step: int
    deal: Deal
    standing: Standing | None = None
    """For a hand taken from another match."""


class Mover(StrEnum):
    """Who chose a move."""

    PERSON = "person"
    CLOCK = "clock"
    BOT = "bot"
    """Also a stand-in, and the server when it plays out a decided hand or sets up a replay."""


class Moved(NamedTuple):
    """A pass of three cards, or a play of one."""

    seat: int
    cards: tuple[Card, ...]
    by: Mover = Mover.PERSON


class Undone(NamedTuple):
    """Takes back this many of the hand's latest moves."""

    moves: int


class Original(NamedTuple):
    """A hand as it was first played, for others to play again."""

    passing: Passing
    deal: Deal
    moves: tuple[Moved, ...]


Entry = Dealt | Moved | Undone

moved = lru_cache(maxsize=1024)(Moved)
"""A `Moved` that is shared with other games' logs, as there are only 208 plays for each kind of mover."""


def moves_of(hand: Hand) -> tuple[Moved, ...]:
    passes = (Moved(seat, cards) for seat, cards in enumerate(hand.passes) if cards)
    return (*passes, *(Moved(seat, (card,)) for seat, card in hand.table.plays))
