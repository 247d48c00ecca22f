"""Sampled deals, as likely as the pass and the plays make them, with a kind of player in each seat."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hearts.engine.determinize import own_position
from hearts.engine.inference.clues import CLUE, MOST_ROWS
from hearts.engine.inference.dealing import DEALING, deal_cards, prepare_dealing
from hearts.engine.inference.players import seat_players
from hearts.engine.jit import inline, kernel
from hearts.engine.network import WIDTH
from hearts.engine.network.layers import new_scratch
from hearts.engine.network.policy import NetworkPolicy, greedy_policy, noisy_policy
from hearts.engine.playout import Results, pass_for_others, try_moves
from hearts.engine.position import Positions, four
from hearts.engine.randomness import RandomState, generator, random_fraction, random_state
from hearts.engine.weights import Weights
from hearts.rules import View, bits
from hearts.rules.bits import CardSet

# How readily each card is passed: high cards, and above all the top three spades.
_PASS_PRIOR = np.tile(1.3 ** np.arange(13), 4)
_PASS_PRIOR[26:39] = [0.3] * 10 + [40, 40, 40]


@dataclass(frozen=True)
class Particles:
    positions: Positions
    """With the viewer to move."""
    policy: NetworkPolicy
    """Plays every seat, in the style of whoever sits there in each deal."""

    def try_moves(self, moves: NDArray[np.int64]) -> Results:
        return try_moves(self.policy, self.positions, moves)


class Belief:
    """Where a seat thinks the unseen cards lie, as an endless supply of deals."""

    def __init__(self, learned: Weights, view: View, seed: int) -> None:
        self._learned, self._view, self._now = learned, view, own_position(view)
        self._state, self._rng = random_state(seed), generator(seed)
        self._shared = np.empty(2, DEALING), np.empty((4, 52, WIDTH), np.int16)
        known, scratch = view.knowledge, (np.empty(52, CLUE), np.empty(MOST_ROWS, np.uint16))
        prepare_dealing(
            learned.belief, self._now, four(known.possible), four(known.sizes), *self._shared, *scratch
        )

    def draw(self, count: int) -> Particles:
        view, positions = self._view, self._now.repeat(count)
        deal_cards(self._learned.belief, *self._shared, positions, self._state, new_scratch())
        if view.must_pass:
            pass_for_others(greedy_policy(self._learned.network, count), positions, view.seat)
        elif view.received:
            _guess_passes(positions, self._state)
        positions["moon_threshold"], noise = seat_players(view.seat, count, self._rng)
        return Particles(positions, noisy_policy(self._learned.network, noise))


@kernel
def _guess_passes(positions: Positions, state: RandomState) -> None:
    """Fill in the two passes that the viewer didn't see, as a seat plays on what it knows of its own."""
    for position in positions:
        for seat in range(4):
            if position.passed[seat]:
                continue
            receiver = (seat + position.offset) & 3
            cards = position.held[receiver]
            for turn in range(bits.count(position.gathered | position.trick)):
                cards |= (position.plays[turn] >> 6 == receiver) << (position.plays[turn] & 63)
            for _ in range(3):
                position.passed[seat] |= 1 << _draw_from_prior(cards & ~position.passed[seat], state)


@inline
def _draw_from_prior(cards: CardSet, state: RandomState) -> int:
    total, rest = 0.0, cards
    while rest:
        total += _PASS_PRIOR[bits.lowest(rest)]
        rest &= rest - 1
    total *= random_fraction(state)
    while cards & (cards - 1) and total > _PASS_PRIOR[bits.lowest(cards)]:
        total -= _PASS_PRIOR[bits.lowest(cards)]
        cards &= cards - 1
    return bits.lowest(cards)
