"""Samples for the belief network: a hand is stopped at random, and its unseen cards are dealt as they lie."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.inference.clues import CLUE, MOST_ROWS, list_rows
from hearts.engine.inference.dealing import (
    DEALING,
    ORDER,
    give,
    plain_odds,
    rows_so_far,
    start_dealing,
    takers,
)
from hearts.engine.jit import inline
from hearts.engine.network.layers import Network
from hearts.engine.network.policy import NetworkPolicy, noisy_policy
from hearts.engine.playout import choose
from hearts.engine.position import POSITION, Position, equals, move
from hearts.rules import bits, laws
from hearts.rules.bits import CardSet
from tools.training.gradient import Samples, end_option, own_rows, sample_type
from tools.training.hands import random_hands, set_up
from tools.training.hard import HardPolicy

HARD_SEATS = 0.1
"""The share of seats that play by Hard's rules of thumb, as many people do."""
HABITS = np.array([0.3, 0.2, 0.5])
"""Of equal cards, the shares of seats that play the highest, lead the lowest, and play any as Master does."""
PARTNER_HANDS = 0.05
LEAST_NOISE = 0.3
"""Even a strong player differs from the network by this many points."""

_HIGHEST, _LOWEST_LEAD, _ANY = range(3)
_WEIGHTS = np.array([1 + laws.penalty_points(1 << card) / 4 for card in range(52)])
"""Each card's weight in the loss, which is higher for penalty cards."""
_STOPS = (-8, 26, 46)
"""The least, likeliest and most cards played. The search gains most in the middle of a hand."""
_SAMPLE = sample_type(most_shared=1, most_own=MOST_ROWS + 9)


class _MixedPolicy(NamedTuple):
    network: NetworkPolicy
    hard: HardPolicy
    is_hard: NDArray[np.bool_]
    """By deal and seat."""
    picks: NDArray[np.float64]
    """By deal, seat, whether it leads, and cards held: how far down a run of equal cards to play, up to 1."""

    def choose(self, position: Position, deal: int) -> int:
        seat = position.turn
        if self.is_hard[deal, seat]:
            return choose(self.hard, position, deal)
        card = choose(self.network, position, deal)
        if position.passing:
            return card
        cards = equals(position, card)
        pick = self.picks[deal, seat, int(not position.trick), bits.count(position.held[seat])]
        for _ in range(int(pick * bits.count(cards))):
            cards ^= 1 << bits.highest(cards)
        return bits.highest(cards)


def belief_samples(network: Network, count: int, rng: np.random.Generator) -> Samples:
    paired = round(PARTNER_HANDS * count)
    hands = np.concatenate([random_hands(rng, count - paired), random_hands(rng, paired, laws.PARTNERS)])
    noise = hands["noise"] + LEAST_NOISE * rng.standard_normal((count, 4, 52), np.float32)
    is_hard = rng.random((count, 4)) < HARD_SEATS
    habits = rng.choice(len(HABITS), (count, 4), p=HABITS)
    picks = rng.random((count, 4, 2, 14)) * (habits == _ANY)[..., None, None]
    picks[habits == _LOWEST_LEAD, 1] = 0.99
    policy = _MixedPolicy(noisy_policy(network, noise), HardPolicy(), is_hard, picks)
    samples = np.zeros(39 * count, _SAMPLE)
    scratch = np.zeros(1, POSITION), np.zeros(1, DEALING), np.zeros(52, CLUE)
    return samples[
        : _record(policy, hands, rng.triangular(*_STOPS, count).astype(np.int64), samples, *scratch)
    ]


@njit(nogil=True, fastmath=True, error_model="numpy", _nrt=False)  # type: ignore[untyped-decorator]
def _record(
    policy: _MixedPolicy,
    hands: NDArray[Any],
    stops: NDArray[np.int64],
    samples: Samples,
    positions: NDArray[Any],
    dealings: NDArray[Any],
    clues: NDArray[Any],
) -> int:
    position, dealing, recorded = positions[0], dealings[0], 0
    for deal in range(len(hands)):
        set_up(hands[deal], position)
        while position.passing or bits.count(position.gathered | position.trick) < stops[deal]:
            move(position, choose(policy, position, deal))
        held = position.held
        possible = (
            _possible(position, 0),
            _possible(position, 1),
            _possible(position, 2),
            _possible(position, 3),
        )
        sizes = bits.count(held[0]), bits.count(held[1]), bits.count(held[2]), bits.count(held[3])
        start_dealing(dealing, position, clues, possible, sizes)
        for card in ORDER:
            seats, sample, holder = takers(dealing, card), samples[recorded], laws.NOBODY
            for seat in range(4):
                if seats >> seat & 1 and held[seat] >> card & 1:
                    holder = seat
                if seats >> seat & 1 and seats & (seats - 1):
                    rows = sample.rows[sample.options]
                    sample.row_counts[sample.options] = list_rows(position, clues, seat, card, rows)
                    own_rows(sample, rows_so_far(dealing, position, seat, card))
                    end_option(sample, _WEIGHTS[card] * (holder == seat), np.log(plain_odds(dealing, seat)))
            recorded += sample.options > 0
            if seats:
                give(dealing, holder, card)
    return recorded


@inline
def _possible(position: Position, seat: int) -> CardSet:
    """What the seat to move can't rule out for `seat`, from the voids and its own pass."""
    viewer = position.turn
    held: CardSet = position.held[viewer]
    if seat == viewer:
        return held
    cards: CardSet = bits.ALL_CARDS & ~(held | position.gathered | position.trick)
    for suit in range(4):
        cards &= ~(bits.whole_suit(suit) * (position.voids[suit] >> seat & 1))
    return cards if seat == (viewer + position.offset) & 3 else cards & ~int(position.passed[viewer])
