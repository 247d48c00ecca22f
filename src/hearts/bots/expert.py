"""Expert: tries its choices on sampled deals, with Hard playing out the rest."""

import random
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from hearts.bots.base import Bot
from hearts.bots.warmup import rehearse
from hearts.engine.determinize import determinize
from hearts.engine.heuristics import shooting
from hearts.engine.heuristics.blunders import sound_cards
from hearts.engine.heuristics.foresight import can_end_match
from hearts.engine.heuristics.judgement import choose_card
from hearts.engine.heuristics.odds import may_shoot
from hearts.engine.heuristics.passing import choose_pass
from hearts.engine.heuristics.policy import HeuristicPolicy
from hearts.engine.heuristics.sight import sight_of
from hearts.engine.playout import try_moves
from hearts.engine.position import Positions
from hearts.engine.randomness import random_state
from hearts.engine.sampling import sample_deals
from hearts.engine.search.endings import candidates
from hearts.engine.search.goals import Goal, goal_of
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.rules import View
from hearts.rules.bits import SMALL_SPADES, SPADES, CardSet, above, count, lowest
from hearts.rules.cards import to_cards, to_set

DEALS = 40
PASS_DEALS = 120
"""A pass's result varies more than a card's, so comparing passes takes more deals."""

# A card that looks like a blunder must win by this many points, as forty deals are few and real players
# are not Hard.
_BLUNDER_MARGIN = 6.0
# Playing for a moon must win by this many, for the same reasons.
_MOON_MARGIN = 3.0


class Expert(Bot):
    def _pass(self, view: View, rng: random.Random) -> CardSet:
        passes = list(dict.fromkeys([choose_pass(view.held, view.rules.flags), *_likely_passes(view.held)]))
        moon_pass = shooting.choose_pass(view.held)
        positions = _sample(view, PASS_DEALS, rng)
        goal = _goal(view)
        results = _mean_results(goal, positions, passes)
        moon_result = _mean_results(goal, positions, [moon_pass], for_moon=True)[0]
        return moon_pass if moon_result + _MOON_MARGIN < results.min() else passes[int(results.argmin())]

    def _play(self, view: View, rng: random.Random) -> int:
        goal = _goal(view)
        allowed = candidates(view, goal)
        if count(allowed) == 1:
            return lowest(allowed)
        sight, cards = sight_of(view), to_cards(allowed)
        positions, moves = _sample(view, DEALS, rng), [card.bit for card in cards]
        results = _mean_results(goal, positions, moves)
        if may_shoot(sight):
            moon_results = _mean_results(goal, positions, moves, for_moon=True)
            results_by_any_plan = np.minimum(results, moon_results + _MOON_MARGIN)
        else:
            results_by_any_plan = results
        sound, habit = sound_cards(sight), choose_card(sight, allowed)
        costs = np.where([card.bit & sound for card in cards], results_by_any_plan, results + _BLUNDER_MARGIN)
        ranks = {card.number: (cost, card.number != habit) for card, cost in zip(cards, costs, strict=True)}
        return min(ranks, key=ranks.__getitem__)


def _goal(view: View) -> Goal:
    """Play to win the match if this hand can end it, and otherwise for this hand's score."""
    return goal_of(view) if can_end_match(view) else Goal(view.seat)


def _sample(view: View, deals: int, rng: random.Random) -> Positions:
    return determinize(view, sample_deals(view, deals, random_state(rng.getrandbits(64))))


def _mean_results(
    goal: Goal, positions: Positions, moves: list[CardSet], for_moon: bool = False
) -> NDArray[np.float64]:
    """What each option costs, in points. Rounded, so that floating-point error can't break a tie."""
    scores = try_moves(HeuristicPolicy(goal.seat, for_moon), positions, np.array(moves)).scores
    costs: NDArray[np.float64] = -POINTS_PER_MARGIN * goal.of_scores(scores).mean(axis=1)
    return costs.round(9)


def _likely_passes(held: CardSet) -> list[CardSet]:
    """Every pass of top spades and of cards from the top of the other suits."""
    passes = map(to_set, combinations(to_cards(held & ~SMALL_SPADES), 3))
    return [
        cards
        for cards in passes
        if all(card.suit == SPADES or not held & ~cards & above(card.number) for card in to_cards(cards))
    ]


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    rehearse(Expert(0))
