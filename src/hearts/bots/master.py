"""Master: a self-play network, inside a search over the deals that best explain the play so far."""

import random

from hearts.bots.base import Bot
from hearts.bots.warmup import rehearse
from hearts.engine.inference.particles import infer
from hearts.engine.search.appraisal import Option, appraise
from hearts.engine.search.endings import candidates
from hearts.engine.search.forecasts import Forecast, forecast
from hearts.engine.search.goals import Goal, goal_of
from hearts.engine.search.options import options_of
from hearts.engine.search.race import race
from hearts.engine.weights import WeightsError, shipped
from hearts.rules import View, bits
from hearts.rules.bits import CardSet
from hearts.rules.errors import InvalidInputError, quoted

__all__ = ["Forecast", "Master", "Option", "WeightsError", "appraise", "forecast", "warm_up"]

# The work of one choice, at an effort of 1.
DEALS_DRAWN = 2600
DEALS_KEPT = 1000
CARDS_PLAYED = 90_000
PASS_EFFORT = 2
# When playing for the hand, a card that leads by `OBVIOUS` points gets a short search. The network can be
# sure and wrong in a rare position, so the full one follows unless the short one agrees.
OBVIOUS, CHECK_EFFORT = 4.0, 0.1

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
        return bits.lowest(self._best(view, rng))

    def _best(self, view: View, rng: random.Random) -> CardSet:
        options, goal = options_of(self._weights.network, view), goal_of(view)
        effort = self._effort * (PASS_EFFORT if view.must_pass else 1)
        if not round(DEALS_KEPT * effort) or view.table.is_settled:
            return next(iter(options))
        if not view.must_pass:
            allowed = candidates(view, goal)
            options = {card: loss for card, loss in options.items() if card & allowed}
        favourite, *rivals = options
        if not rivals:
            return favourite
        lead = options[rivals[0]] - options[favourite]
        looks_obvious = lead > OBVIOUS and not goal.target and not goal.ducks
        if looks_obvious and self._search(view, options, goal, CHECK_EFFORT * effort, rng) == favourite:
            return favourite
        return self._search(view, options, goal, effort, rng)

    def _search(
        self, view: View, options: dict[CardSet, float], goal: Goal, effort: float, rng: random.Random
    ) -> CardSet:
        drawn, kept = max(round(DEALS_DRAWN * effort), 1), max(round(DEALS_KEPT * effort), 1)
        particles = infer(self._weights, view, drawn, kept, rng.getrandbits(64))
        playouts = round(CARDS_PLAYED * effort) // (52 - len(view.plays))
        return race(self._weights.network, particles, options, goal, playouts)


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    rehearse(Master(0, effort=0.05))
