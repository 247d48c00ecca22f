"""What a finished hand is worth to a seat: its margin, or its chance of winning the match."""

from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots.blunders import must_stop_moon, sound_cards
from hearts.bots.hard import sight_of
from hearts.bots.jit import kernel
from hearts.rules import View, laws
from hearts.rules.bits import QUEEN_OF_SPADES, CardSet

Scores: TypeAlias = NDArray[np.int64]
"""Hand scores, with the four seats on the last axis."""
Floats: TypeAlias = NDArray[np.float64]

# A lead of sqrt(_LAST_HAND + _PER_POINT × the points left to the target) multiplies the odds by e.
_LAST_HAND, _PER_POINT = 38.0, 3.9
_LEAST_SLOPE = 0.001
"""Where a point moves the chance of winning by less than this, Master goes back to playing for points."""

# Another's moon costs two bystanders as much, so by the margin alone it often pays to leave the blocking to
# them. People can't be counted on for that. So a card that ducks a trick which would stop a moon is charged
# a little, and much more on the deals where the moon then comes off.
_DUCKING_COST, _MOON_COST = 2.0, 26.0

# Every way to share the hearts and the queen without a moon.
_SPLITS = np.array([(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13])
_ORDINARY = np.concatenate([_SPLITS + laws.QUEEN_POINTS * taker for taker in np.eye(4, dtype=np.int64)])
_ORDINARY = _ORDINARY[_ORDINARY.max(axis=1) < laws.MOON_POINTS]


@dataclass(frozen=True)
class Goal:
    """Worth is always on the scale of points, so that it can be weighed against the network's values."""

    seat: int
    ducks: CardSet = 0
    """The cards that would pass up a chance to stop a moon."""
    totals: tuple[int, ...] = ()
    target: int = 0
    points_per_win: float = 0.0
    margin_share: float = 1.0
    novelty: float = 0.0
    """From 0 to 1: how little the chance of winning goes with the margin."""

    @property
    def strangeness(self) -> float:
        """From 0 to 1: how far this goal is from the margin, which is all that the network knows."""
        return 1.0 if self.ducks else self.novelty

    def worth(self, moves: NDArray[np.int64], scores: Scores) -> Floats:
        """By move and deal."""
        worth = self.margin_share * margins(scores, self.seat)
        if self.totals:
            worth += self.points_per_win * win_chances(scores + self.totals, self.target, self.seat)
        return worth - self.charges(moves, scores) if self.ducks else worth

    def charges(self, moves: NDArray[np.int64], scores: Scores) -> Floats:
        moon = ~np.isin(scores.sum(axis=-1), (laws.MOON_POINTS, laws.MOON_POINTS + laws.JACK_POINTS))
        cost = _DUCKING_COST + _MOON_COST * (moon & (scores.argmin(axis=-1) != self.seat))
        return np.asarray((1 - self.novelty) * cost * (moves & self.ducks != 0)[:, None])


def goal_of(view: View) -> Goal:
    """The match if the view gives the totals and the target, or else this hand alone."""
    if view.totals is None or view.target is None:
        return Goal(view.seat, _ducks(view))
    margin = margins(_ORDINARY, view.seat)
    chance = win_chances(_ORDINARY + view.totals, view.target, view.seat)
    scale = 1 / (float(chance.std() / margin.std()) + _LEAST_SLOPE)
    worth = scale * (chance + _LEAST_SLOPE * margin)
    novelty = min(float((worth - margin).var() / margin.var()), 1.0)
    return Goal(view.seat, _ducks(view), view.totals, view.target, scale, _LEAST_SLOPE * scale, novelty)


def _ducks(view: View) -> CardSet:
    if not view.must_play or not must_stop_moon(sight := sight_of(view)):
        return 0
    return view.table.legal(view.held) & ~sound_cards(sight) & ~QUEEN_OF_SPADES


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
