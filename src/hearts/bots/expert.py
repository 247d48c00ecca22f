"""Expert: tries its choices on sampled deals, with Hard playing out the rest."""

import random
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from hearts.bots.base import Bot
from hearts.engine.determinize import determinize
from hearts.engine.heuristics import shooting
from hearts.engine.heuristics.blunders import sound_cards
from hearts.engine.heuristics.judgement import choose_card
from hearts.engine.heuristics.odds import may_shoot
from hearts.engine.heuristics.passing import choose_pass
from hearts.engine.heuristics.policy import HeuristicPolicy
from hearts.engine.heuristics.sight import sight_of
from hearts.engine.playout import pass_for_others, try_moves
from hearts.engine.position import Positions
from hearts.engine.randomness import random_state
from hearts.engine.sampling import sample_deals
from hearts.rules import Hand, View, random_deal
from hearts.rules.bits import SMALL_SPADES, SPADES, CardSet, above
from hearts.rules.cards import to_cards, to_set

DEALS = 40
PASS_DEALS = 120
"""A pass has the whole hand's luck ahead of it, so it takes more deals to tell two apart."""

# A card that looks like a blunder must win by this many points, as forty deals are few and real players
# are not Hard.
_BLUNDER_MARGIN = 6.0
# For the same reasons, so must playing for a moon.
_MOON_MARGIN = 3.0


class Expert(Bot):
    def _pass(self, view: View, rng: random.Random) -> CardSet:
        passes = list(dict.fromkeys([choose_pass(view.held, view.rules.flags), *_likely_passes(view.held)]))
        moon_pass = shooting.choose_pass(view.held)
        positions = _sample(view, PASS_DEALS, rng)
        pass_for_others(HeuristicPolicy(view.seat), positions, view.seat)
        results = _mean_results(view, positions, passes)
        moon_result = _mean_results(view, positions, [moon_pass], for_moon=True)[0]
        return moon_pass if moon_result + _MOON_MARGIN < results.min() else passes[int(results.argmin())]

    def _play(self, view: View, rng: random.Random) -> int:
        sight, cards = sight_of(view), view.legal_cards()
        positions, moves = _sample(view, DEALS, rng), [card.bit for card in cards]
        results = _mean_results(view, positions, moves)
        if may_shoot(sight):
            moon_results = _mean_results(view, positions, moves, for_moon=True)
            results_by_any_plan = np.minimum(results, moon_results + _MOON_MARGIN)
        else:
            results_by_any_plan = results
        sound, habit = sound_cards(sight), choose_card(sight)
        costs = np.where([card.bit & sound for card in cards], results_by_any_plan, results + _BLUNDER_MARGIN)
        ranks = {card.number: (cost, card.number != habit) for card, cost in zip(cards, costs, strict=True)}
        return min(ranks, key=ranks.__getitem__)


def _sample(view: View, deals: int, rng: random.Random) -> Positions:
    return determinize(view, sample_deals(view, deals, random_state(rng.getrandbits(64))))


def _mean_results(
    view: View, positions: Positions, moves: list[CardSet], for_moon: bool = False
) -> NDArray[np.float64]:
    """Each option's mean score less the table's, so that a moon counts the same however it is scored."""
    totals = try_moves(HeuristicPolicy(view.seat, for_moon), positions, np.array(moves)).sum(axis=1)
    results: NDArray[np.float64] = (totals[:, view.seat] - totals.sum(axis=1) / 4) / len(positions)
    return results


def _likely_passes(held: CardSet) -> list[CardSet]:
    """Every pass of top spades and of cards from the top of the other suits."""
    passes = map(to_set, combinations(to_cards(held & ~SMALL_SPADES), 3))
    return [
        cards
        for cards in passes
        if all(card.suit == SPADES or not held & ~cards & above(card.number) for card in to_cards(cards))
    ]


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache. A pass uses all of them."""
    Expert(0).choose_pass(Hand(random_deal(random.Random(0))).view(0))
