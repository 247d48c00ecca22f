"""What a hand's scores mean for the match."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.position import Four, four
from hearts.rules import laws

POINTS_PER_MARGIN = 3 / 4
"""A point taken is also a point that the other three don't take, so it moves the margin by 4/3."""

# A lead of sqrt(_LAST_HAND + _PER_POINT × the points left to the target) multiplies the odds by e. Each has
# a value for four sides, and then one for two.
_LAST_HAND, _PER_POINT = (38.0, 150.0), (3.9, 9.5)
LEAST_SLOPE = 0.001
"""A point is taken to move the chance of winning by at least this, so that a match's scale is finite."""


def _typical_results(flags: int) -> NDArray[np.int64]:
    """The hearts fall unevenly and anyone takes the queen, or now and then there is a moon."""
    shares = [
        [hearts + laws.QUEEN_POINTS * (seat == taker) for seat, hearts in enumerate(split)]
        for split in permutations((0, 1, 4, 8))
        for taker in range(4)
    ]
    sides = np.array([laws.side_of(seat, flags) for seat in range(4)])
    together = sides[:, None] == sides
    return np.vstack([shares @ together, *2 * [laws.MOON_POINTS * ~together]])


TYPICAL_RESULTS = np.array([_typical_results(0), _typical_results(laws.PARTNERS)], np.int64)
"""Without partners, and with them."""


@inline
def margin(result: Four, seat: int) -> float:
    """The others' mean score minus this seat's."""
    return (result[0] + result[1] + result[2] + result[3] - 4 * result[seat]) / 3


@inline
def win_chance(before: Four, result: Four, target: int, flags: int, seat: int) -> float:
    """The chance that `seat`'s side wins the match after a hand with this result, among equal players."""
    totals = (before[0] + result[0], before[1] + result[1], before[2] + result[2], before[3] + result[3])
    winner, paired = laws.match_winner(totals, target, flags), laws.partners_each(flags)
    if winner != laws.NOBODY:
        return 1.0 if winner == laws.side_of(seat, flags) else 0.0
    spread = np.sqrt(_LAST_HAND[paired] + _PER_POINT[paired] * max(target - max(totals), 0))
    odds = 0.0
    for total in totals:
        odds += np.exp(min((totals[seat] - total) / spread, 50.0))
    return (1 + paired) / odds


@inline
def points_per_win(totals: Four, target: int, flags: int, seat: int) -> float:
    """The scale on which this hand's results for the match differ as much as their margins do."""
    results = TYPICAL_RESULTS[laws.partners_each(flags)]
    mean = square = margins = 0.0
    for index in range(len(results)):
        chance = win_chance(totals, four(results[index]), target, flags, seat)
        mean += chance / len(results)
        square += chance * chance / len(results)
        margins += margin(four(results[index]), seat) ** 2 / len(results)
    return float(1 / ((max(square - mean * mean, 0.0) / margins) ** 0.5 + LEAST_SLOPE))
