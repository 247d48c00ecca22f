"""What the network sees of the match: who leads, by how much, and who is close to ending it."""

import numpy as np

from hearts.bots.jit import lean
from hearts.bots.master import layout
from hearts.bots.master.layout import row
from hearts.bots.master.position import NO_CARD, Position
from hearts.bots.master.sight import Sight
from hearts.rules import laws

_GRADES = np.searchsorted([0, 3, 7, 13, 19, 26, 45], np.arange(47))


@lean
def match_rows(position: Position, sight: Sight) -> tuple[int, ...]:
    """Where the match stands, counting the points taken in this hand so far."""
    mine, left, across, right = (
        _standing(position, sight.seat),
        _standing(position, sight.seat + 1),
        _standing(position, sight.seat + 2),
        _standing(position, sight.seat + 3),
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


@lean
def _grade(points: int) -> int:
    """From 0 for none to 7 for a great many."""
    return int(_GRADES[min(max(points, 0), len(_GRADES) - 1)])


@lean
def _standing(position: Position, seat: int) -> int:
    return int(position.totals[seat & 3]) + laws.points(position.taken[seat & 3], position.flags)
