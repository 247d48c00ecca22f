"""What the network sees of the match: who leads, by how much, and who is close to ending it."""

import numpy as np

from hearts.engine.jit import inline
from hearts.engine.network import layout
from hearts.engine.network.observation import Observation
from hearts.engine.network.rows import row
from hearts.engine.position import Position
from hearts.rules import laws
from hearts.rules.bits import NO_CARD

_GRADES = np.searchsorted([0, 3, 7, 13, 19, 26, 45], np.arange(47))


@inline
def match_rows(position: Position, seen: Observation) -> tuple[int, ...]:
    """Where the match stands, counting the points taken in this hand so far."""
    mine, left, across, right = (
        _standing(position, seen.seat),
        _standing(position, seen.seat + 1),
        _standing(position, seen.seat + 2),
        _standing(position, seen.seat + 3),
    )
    rival, last, target = min(left, across, right), max(mine, left, across, right), position.target
    winner = mine if position.best == NO_CARD else _standing(position, position.winner)
    lead = 5 + min(_grade(rival - mine), 5) - min(_grade(mine - rival), 5)
    return (
        row(layout.MATCH_LEAD, int(mine == last), lead, _grade(target - last)),
        row(layout.MATCH_WINNER, int(mine < rival), _grade(winner - rival), _grade(target - winner)),
        row(layout.MATCH_SEAT, 0, _grade(left - rival), _grade(target - left)),
        row(layout.MATCH_SEAT, 1, _grade(across - rival), _grade(target - across)),
        row(layout.MATCH_SEAT, 2, _grade(right - rival), _grade(target - right)),
    )


@inline
def _grade(points: int) -> int:
    """From 0 for none to 7 for a great many."""
    return int(_GRADES[min(max(points, 0), len(_GRADES) - 1)])


@inline
def _standing(position: Position, seat: int) -> int:
    return int(position.totals[seat & 3]) + laws.points(position.taken[seat & 3], position.flags)
