"""Expert: tries every legal card on a few sampled deals, with the network playing out the rest."""

import random

import numpy as np

from hearts.bots.base import Bot
from hearts.bots.warmup import rehearse
from hearts.engine.heuristics.blunders import sound_cards
from hearts.engine.heuristics.foresight import can_end_match
from hearts.engine.heuristics.judgement import choose_card
from hearts.engine.heuristics.sight import sight_of
from hearts.engine.inference.particles import Belief
from hearts.engine.playout import try_moves
from hearts.engine.search.endings import candidates
from hearts.engine.search.goals import Floats, Goal, goal_of
from hearts.engine.search.options import options_of
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.weights import shipped
from hearts.rules import Card, View
from hearts.rules.bits import CardSet, count, lowest
from hearts.rules.cards import to_cards

DEALS = 40

BLUNDER_MARGIN = 6.0
"""A card that looks like a blunder must win by this many points, as forty deals are few."""
MOON_COST = 10.0
"""The further cost of another's moon. Without it, Expert would leave the blocking to the other two."""


class Expert(Bot):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._weights = shipped()

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return next(iter(options_of(self._weights.network, view)))

    def _play(self, view: View, rng: random.Random) -> int:
        goal = goal_of(view) if can_end_match(view) else Goal(view.seat)
        allowed = candidates(view, goal)
        if count(allowed) == 1:
            return lowest(allowed)
        sight, cards = sight_of(view), to_cards(allowed)
        sound, habit = sound_cards(sight), choose_card(sight, allowed)
        ranks = {
            card.number: (cost + BLUNDER_MARGIN * (not card.bit & sound), card.number != habit)
            for card, cost in zip(cards, self._costs(view, goal, cards, rng), strict=True)
        }
        return min(ranks, key=ranks.__getitem__)

    def _costs(self, view: View, goal: Goal, cards: tuple[Card, ...], rng: random.Random) -> Floats:
        """Each card's mean cost in points. Rounded, so that floating-point error can't break a tie."""
        deals = Belief(self._weights, view, rng.getrandbits(64)).draw(DEALS)
        moves = np.array([card.bit for card in cards], np.int64)
        results = try_moves(deals.policy, deals.positions, moves)
        costs = -POINTS_PER_MARGIN * goal.of_scores(results.scores)
        costs += MOON_COST * (1 - goal.divergence) * goal.suffers(results)
        return np.asarray(costs.mean(axis=1).round(9))


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    rehearse(Expert(0))
