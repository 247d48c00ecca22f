"""Master: a self-play network, inside a search over the deals that best explain the play so far."""

import random

from hearts.bots.base import Bot
from hearts.bots.warmup import rehearse
from hearts.engine.inference.particles import Belief
from hearts.engine.search.appraisal import Option, appraise
from hearts.engine.search.endings import candidates
from hearts.engine.search.forecasts import Forecast, forecast
from hearts.engine.search.goals import goal_of
from hearts.engine.search.options import options_of
from hearts.engine.search.race import race
from hearts.engine.weights import WeightsError, shipped
from hearts.rules import View, bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import DECK
from hearts.rules.equals import run_of
from hearts.rules.errors import InvalidInputError, quoted

__all__ = ["Forecast", "Master", "Option", "WeightsError", "appraise", "forecast", "warm_up"]

CARDS_PLAYED = 110_000
"""The most that one choice's playouts may take, at an effort of 1. Most choices are clear long before."""
PASS_SHARE, TRICK_SHARES = 0.1, (0.1, 0.2, 0.4, 0.8, 1, 1, 1, 1, 0.6, 0.3, 0.1, 0.1, 0.1)
"""Search gains most in the middle of a hand. Before that little is known, and after it few deals will do."""

_MOST_EFFORT = 100


class Master(Bot):
    """`effort` scales the search's work. At 0 the network plays alone."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        super().__init__(seed)
        if not isinstance(effort, int | float) or not 0 <= effort <= _MOST_EFFORT:
            raise InvalidInputError(f"Master's effort is from 0 to {_MOST_EFFORT}, not {quoted(effort)}.")
        self._effort = effort
        self._weights = shipped()

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return self._best(view, rng)

    def _play(self, view: View, rng: random.Random) -> int:
        """Always playing the highest of equal cards would tell the table what the seat lacks."""
        return rng.choice(run_of(view, DECK[bits.lowest(self._best(view, rng))])).number

    def _best(self, view: View, rng: random.Random) -> CardSet:
        options, goal = options_of(self._weights.network, view), goal_of(view)
        if not self._effort or view.table.is_settled:
            return next(iter(options))
        if not view.must_pass:
            allowed = candidates(view, goal)
            options = {card: loss for card, loss in options.items() if card & allowed}
        if len(options) == 1:
            return next(iter(options))
        share = PASS_SHARE if view.must_pass else TRICK_SHARES[len(view.plays) // 4]
        playouts = round(CARDS_PLAYED * share * self._effort) // (52 - len(view.plays))
        return race(Belief(self._weights, view, rng.getrandbits(64)), options, goal, playouts)


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    appraise(rehearse(Master(0, effort=0.05)))
