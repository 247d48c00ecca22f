"""Expert: tries its choices on imagined deals, with Hard playing out the rest."""

import random
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from hearts.bots import shooting
from hearts.bots.base import Bot
from hearts.bots.blunders import sound_cards
from hearts.bots.hard import sight_of
from hearts.bots.judgement import choose_card
from hearts.bots.odds import may_shoot
from hearts.bots.passing import choose_pass
from hearts.bots.playout import play_out, play_out_passes
from hearts.bots.randomness import random_state
from hearts.bots.sampling import sample_deals
from hearts.rules import Hand, View, random_deal
from hearts.rules.bits import SMALL_SPADES, SPADES, CardSet, above
from hearts.rules.cards import to_cards, to_set

DEALS = 40
PASS_DEALS = 120
"""A pass has the whole hand's luck ahead of it, so it takes more deals to tell two apart."""

# A card that looks like a blunder must win by this many points, as forty deals are few and real players
# are not the imagined ones.
_BLUNDER_DOUBT = 6.0
# For the same reasons, so must playing for a moon.
_MOON_DOUBT = 3.0


class Expert(Bot):
    def _pass(self, view: View, rng: random.Random) -> CardSet:
        passes = list(dict.fromkeys([choose_pass(view.held, view.rules.flags), *_likely_passes(view.held)]))
        moon_pass = shooting.choose_pass(view.held)
        deals = sample_deals(view, PASS_DEALS, random_state(rng.getrandbits(64)))
        results = _mean_results(play_out_passes(view, passes, deals), view.seat)
        moon_result = _mean_results(play_out_passes(view, [moon_pass], deals, for_moon=True), view.seat)[0]
        return moon_pass if moon_result + _MOON_DOUBT < results.min() else passes[int(results.argmin())]

    def _play(self, view: View, rng: random.Random) -> int:
        sight, cards = sight_of(view), view.legal_cards()
        deals = sample_deals(view, DEALS, random_state(rng.getrandbits(64)))
        results = _mean_results(play_out(view, deals), view.seat)
        if may_shoot(sight):
            moon_results = _mean_results(play_out(view, deals, for_moon=True), view.seat)
            results_by_any_plan = np.minimum(results, moon_results + _MOON_DOUBT)
        else:
            results_by_any_plan = results
        sound, habit = sound_cards(sight), choose_card(sight)
        costs = np.where([card.bit & sound for card in cards], results_by_any_plan, results + _BLUNDER_DOUBT)
        ranks = {card.number: (cost, card.number != habit) for card, cost in zip(cards, costs, strict=True)}
        return min(ranks, key=ranks.__getitem__)


def _mean_results(scores: NDArray[np.int64], seat: int) -> NDArray[np.float64]:
    """Each option's mean score less the table's, so that a moon counts the same however it is scored."""
    totals = scores.sum(axis=1)
    results: NDArray[np.float64] = (totals[:, seat] - totals.sum(axis=1) / 4) / scores.shape[1]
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
