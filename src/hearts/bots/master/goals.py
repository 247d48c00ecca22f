"""What a finished hand is worth to a seat: its margin, or its chance of winning the match."""

from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import kernel
from hearts.rules import View, laws

Scores: TypeAlias = NDArray[np.int64]
"""Hand scores, with the four seats on the last axis."""
Floats: TypeAlias = NDArray[np.float64]

# A lead of sqrt(_LAST_HAND + _PER_POINT × the points left to the target) multiplies the odds by e.
_LAST_HAND, _PER_POINT = 30.0, 2.6
_LEAST_SLOPE = 0.001
"""Where a point moves the chance of winning by less than this, Master goes back to playing for points."""

# Every way to share the hearts and the queen without a moon.
_SPLITS = np.array([(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13])
_ORDINARY = np.concatenate([_SPLITS + laws.QUEEN_POINTS * taker for taker in np.eye(4, dtype=np.int64)])
_ORDINARY = _ORDINARY[_ORDINARY.max(axis=1) < laws.MOON_POINTS]


@dataclass(frozen=True)
class Goal:
    """Worth is always on the scale of points, so that it can be weighed against the network's values."""

    seat: int
    totals: tuple[int, ...] = ()
    target: int = 0
    points_per_win: float = 0.0
    margin_share: float = 1.0
    novelty: float = 0.0
    """From 0 to 1: how little of the worth goes with the margin, which is all that the network knows."""

    def worth(self, scores: Scores) -> Floats:
        worth = self.margin_share * margins(scores, self.seat)
        if self.totals:
            worth += self.points_per_win * win_chances(scores + self.totals, self.target, self.seat)
        return worth


def goal_of(view: View) -> Goal:
    """The match if the view gives the totals and the target, or else this hand alone."""
    if view.totals is None or view.target is None:
        return Goal(view.seat)
    margin = margins(_ORDINARY, view.seat)
    chance = win_chances(_ORDINARY + view.totals, view.target, view.seat)
    slope = float(chance.std() / margin.std())
    worth = (chance + _LEAST_SLOPE * margin) / (slope + _LEAST_SLOPE)
    novelty = float((worth - margin).var() / margin.var())
    scale = 1 / (slope + _LEAST_SLOPE)
    return Goal(view.seat, view.totals, view.target, scale, _LEAST_SLOPE * scale, min(novelty, 1.0))


def margins(scores: Scores, seat: int) -> Floats:
    """The others' mean score minus this seat's."""
    return np.asarray((scores.sum(axis=-1) - 4 * scores[..., seat]) / 3)


def win_chances(totals: Scores, target: int, seat: int) -> Floats:
    """The chance that `seat` wins the match from each set of totals, among equal players."""
    chances = np.empty(totals.shape[:-1])
    _fill_chances(totals.reshape(-1, 4), target, seat, chances.reshape(-1))
    return chances


@kernel
def _fill_chances(rows: Scores, target: int, seat: int, chances: Floats) -> None:
    for index in range(len(rows)):
        totals = (rows[index, 0], rows[index, 1], rows[index, 2], rows[index, 3])
        winner = laws.match_winner(totals, target)
        if winner != laws.NOBODY:
            chances[index] = winner == seat
            continue
        spread = np.sqrt(_LAST_HAND + _PER_POINT * max(target - max(totals), 0))
        odds = 0.0
        for total in totals:
            odds += np.exp(min((totals[seat] - total) / spread, 50.0))
        chances[index] = 1 / odds
