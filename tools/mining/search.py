"""Whether one choice is clearly best: two searches on separate deals, the second with ten times as many."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from hearts.engine.inference.particles import Belief
from hearts.engine.search.goals import Floats, goal_of
from hearts.engine.search.race import sample_gains
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.puzzles.puzzle import Cards, alike_groups
from hearts.rules import View
from hearts.rules.cards import to_set

CLEAR = 2.0
"""Every wrong answer loses at least this many points."""
EFFORT = 10

_ROUNDS = (30, 30, 60, 180)
"""Deals, at an effort of 1."""
_CONTENDERS = 5
_RUNNERS_UP = 5
_LUCKY_PASSES = 2
"""Extra runners-up allowed in the first search, where some of the many passes look close by chance."""
# The coach's searches take the seeds 0 and 1.
_FIRST_SEED, _SECOND_SEED = 2, 3


@dataclass(frozen=True)
class Loss:
    points: float
    noise: float
    """Half the width of the 95% interval."""

    @property
    def is_clear(self) -> bool:
        return self.points - self.noise >= CLEAR

    @property
    def is_in_reach(self) -> bool:
        return self.points < max(CLEAR, self.noise)


Losses = dict[Cards, Loss]
"""Best first, with one choice standing for all that play alike."""


def right_answers(view: View, best: Cards) -> list[Cards]:
    """`best` and its runners-up, or nothing unless all else is clearly worse."""
    every = [best, *(group[-1] for group in alike_groups(view) if best not in group)]
    first = _search(view, every, _FIRST_SEED, 1)
    if not stands_out(best, [cards for cards, loss in first.items() if loss.is_in_reach], _LUCKY_PASSES):
        return []
    doubtful = [
        cards for place, cards in enumerate(first) if place < _CONTENDERS or not first[cards].is_clear
    ]
    right = [
        cards for cards, loss in _search(view, doubtful, _SECOND_SEED, EFFORT).items() if not loss.is_clear
    ]
    return right if stands_out(best, right) else []


def stands_out(best: Cards, in_reach: Sequence[Cards], lucky: int = 0) -> bool:
    """Whether `best` comes first, with no other card close to it, or with only a few other passes."""
    return in_reach[0] == best and len(in_reach) <= (1 + _RUNNERS_UP + lucky if len(best) > 1 else 1)


def _search(view: View, choices: list[Cards], seed: int, effort: int) -> Losses:
    """Each choice against the first. Beyond the contenders, one that is clearly worse gets no more deals."""
    belief = Belief(shipped(), view, view_random(view, seed).getrandbits(64))
    worths = np.empty((len(choices), 0))
    losses: Losses = {}
    for deals in _ROUNDS:
        results = belief.draw(deals * effort).try_moves(np.array([to_set(cards) for cards in choices]))
        # Only scores count here. Master's extra penalty for not stopping a moon isn't a real loss.
        worths = np.hstack([worths, goal_of(view).of_scores(results.scores)])
        losses = _ranked(losses | _losses(choices, worths))
        contenders = [choices[0], *list(losses)[:_CONTENDERS]]
        kept = [cards in contenders or not losses[cards].is_clear for cards in choices]
        choices, worths = list(compress(choices, kept)), worths[kept]
    return losses


def _losses(choices: Sequence[Cards], worths: Floats) -> Losses:
    """What each choice loses against the first."""
    gains = sample_gains(worths, 0)
    points, noise = -POINTS_PER_MARGIN * gains.gains, 1.96 * POINTS_PER_MARGIN * gains.errors
    return dict(zip(choices, map(Loss, points.tolist(), noise.tolist()), strict=True))


def _ranked(losses: Losses) -> Losses:
    return dict(sorted(losses.items(), key=lambda each: each[1].points))
