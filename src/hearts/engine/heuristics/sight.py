"""What Hard has counted."""

from typing import NamedTuple

from hearts.rules import View
from hearts.rules.bits import NO_CARD, CardSet
from hearts.rules.laws import NOBODY, partner, side_of

ME = 3
"""Seats are counted clockwise from the left-hand neighbour, so Hard treats every seat alike."""


class Sight(NamedTuple):
    """A view boiled down to integers, for the seat to play."""

    held: CardSet
    others: tuple[CardSet, CardSet, CardSet]
    """The cards that each other seat may still hold."""
    unseen: CardSet
    """All of `others` together."""
    gathered: CardSet
    """The cards of finished tricks."""
    trick: CardSet
    best: int
    """The card winning the trick so far, or `NO_CARD` on lead."""
    winner: int
    """The side that played `best`."""
    lantern: int
    """The side with every penalty point taken so far, or `NOBODY`."""
    flags: int


def side_from(viewer: int, seat: int, flags: int) -> int:
    """`ME` for the viewer's own side. A pair of opponents goes by its left-hand seat, which plays later."""
    return ME if viewer in (seat, partner(seat, flags)) else side_of((seat - viewer - 1) % 4, flags)


def sight_of(view: View) -> Sight:
    table, possible = view.table, view.knowledge.possible
    left, across, right = possible[view.seat + 1 :] + possible[: view.seat]
    best, lantern = table.best, table.lantern
    return Sight(
        held=view.held,
        others=(left, across, right),
        unseen=left | across | right,
        gathered=table.gathered,
        trick=table.played & ~table.gathered,
        best=best.card.number if best else NO_CARD,
        winner=side_from(view.seat, best.seat, table.flags) if best else NOBODY,
        lantern=NOBODY if lantern is None else side_from(view.seat, lantern, table.flags),
        flags=table.flags,
    )
