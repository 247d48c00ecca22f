"""From a view, and a guess at the unseen cards, to positions."""

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import kernel
from hearts.engine.position import POSITION, Positions, begin, find_leader, move
from hearts.engine.sampling import Deals
from hearts.rules import View
from hearts.rules.cards import to_set


def own_position(view: View) -> Positions:
    """One position with only what the viewer knows filled in, which is all that a policy reads."""
    position = openings(view, np.array([[view.held * (seat == view.seat) for seat in range(4)]], np.int64))
    _replay(position, plays_of(view))
    position["turn"] = view.seat
    return position


def determinize(view: View, deals: Deals) -> Positions:
    """The position now, once for each deal."""
    positions = own_position(view).repeat(len(deals))
    positions["held"] = deals
    return positions


def openings(view: View, deals: Deals) -> Positions:
    """These deals wound back to before the first lead."""
    played = [0, 0, 0, 0]
    for seat, card in view.plays:
        played[seat] |= card.bit
    positions = np.zeros(len(deals), POSITION)
    positions["held"] = deals | played
    if view.totals is not None and view.target is not None:
        positions["totals"], positions["target"] = view.totals, view.target
    _begin_all(positions, view.passing.offset, view.rules.flags, view.must_pass)
    positions["passed"][:, view.passing.giver(view.seat)] = to_set(view.received)
    positions["passed"][:, view.seat] = to_set(view.passed)
    return positions


def plays_of(view: View) -> NDArray[np.int64]:
    return np.array([card.number for _, card in view.plays], np.int64)


@kernel
def _begin_all(positions: Positions, offset: int, flags: int, passing: bool) -> None:
    for position in positions:
        begin(position, offset, flags)
        if not passing:
            position.passing = 0
            find_leader(position)


@kernel
def _replay(positions: Positions, plays: NDArray[np.int64]) -> None:
    for card in plays:
        move(positions[0], card)
