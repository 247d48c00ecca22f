"""Master: a self-play network, inside a search over the deals that best explain the play so far."""

import random

from hearts.bots.base import Bot
from hearts.engine.inference.particles import infer
from hearts.engine.search.appraisal import Option, appraise
from hearts.engine.search.goals import goal_of
from hearts.engine.search.options import options_of
from hearts.engine.search.race import race
from hearts.engine.weights import WeightsError, shipped
from hearts.rules import Hand, View, bits, random_deal
from hearts.rules.bits import CardSet
from hearts.rules.errors import InvalidInputError, quoted

__all__ = ["Master", "Option", "WeightsError", "appraise", "warm_up"]

# The work of one choice, at an effort of 1.
DEALS_DRAWN = 2600
DEALS_KEPT = 1000
CARDS_PLAYED = 90_000
PASS_EFFORT = 2
OBVIOUS = 4.0
"""When playing for the hand, a card that leads by this many points is played without a search."""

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
        favourite, *rivals = options
        effort = self._effort * (PASS_EFFORT if view.must_pass else 1)
        drawn, kept = round(DEALS_DRAWN * effort), round(DEALS_KEPT * effort)
        if not rivals or not kept or view.table.is_settled:
            return favourite
        if not goal.target and not goal.ducks and options[rivals[0]] > OBVIOUS:
            return favourite
        particles = infer(self._weights, view, drawn, kept, rng.getrandbits(64))
        playouts = round(CARDS_PLAYED * effort) // (52 - len(view.plays))
        return race(self._weights.network, particles, options, goal, playouts)


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    hand, master = Hand(random_deal(random.Random(0))), Master(0, effort=0.05)
    for seat in range(4):
        hand.pass_cards(seat, master.choose_pass(hand.view(seat)))
    while (turn := hand.turn) is not None:
        hand.play(master.choose_card(hand.view(turn, (0, 0, 0, 0), 100)))
