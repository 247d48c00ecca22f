"""What a hand's scores mean for the match."""

from itertools import permutations

import numpy as np

from hearts.engine.jit import inline
from hearts.engine.position import Four, four
from hearts.rules import laws

POINTS_PER_MARGIN = 3 / 4
"""A point taken is also a point that the other three don't take, so it moves the margin by 4/3."""

# A lead of sqrt(_LAST_HAND + _PER_POINT × the points left to the target) multiplies the odds by e.
_LAST_HAND, _PER_POINT = 38.0, 3.9
LEAST_SLOPE = 0.001
"""A point is taken to move the chance of winning by at least this, so that a match's scale is finite."""

# Typical results: the hearts fall unevenly and anyone takes the queen, or now and then there is a moon.
TYPICAL_RESULTS = np.array(
    [
        [hearts + laws.QUEEN_POINTS * (seat == taker) for seat, hearts in enumerate(split)]
        for split in permutations((0, 1, 4, 8))
        for taker in range(4)
    ]
    + 2 * [[laws.MOON_POINTS * (seat != shooter) for seat in range(4)] for shooter in range(4)]
)
_TYPICAL_SPREAD = float((TYPICAL_RESULTS[:, 1:].mean(axis=1) - TYPICAL_RESULTS[:, 0]).std())


@inline
def margin(result: Four, seat: int) -> float:
    """The others' mean score minus this seat's."""
    return (result[0] + result[1] + result[2] + result[3] - 4 * result[seat]) / 3


@inline
def win_chance(before: Four, result: Four, target: int, seat: int) -> float:
    """The chance that `seat` wins the match after a hand with this result, among equal players."""
    totals = (before[0] + result[0], before[1] + result[1], before[2] + result[2], before[3] + result[3])
    winner = laws.match_winner(totals, target)
    if winner != laws.NOBODY:
        return 1.0 if winner == seat else 0.0
    spread = np.sqrt(_LAST_HAND + _PER_POINT * max(target - max(totals), 0))
    odds = 0.0
    for total in totals:
        odds += np.exp(min((totals[seat] - total) / spread, 50.0))
    return 1 / odds


@inline
def points_per_win(totals: Four, target: int, seat: int) -> float:
    """The scale on which this hand's results for the match differ as much as their margins do."""
    mean = square = 0.0
    for index in range(len(TYPICAL_RESULTS)):
        chance = win_chance(totals, four(TYPICAL_RESULTS[index]), target, seat)
        mean += chance / len(TYPICAL_RESULTS)
        square += chance * chance / len(TYPICAL_RESULTS)
    return float(1 / (max(square - mean * mean, 0.0) ** 0.5 / _TYPICAL_SPREAD + LEAST_SLOPE))
