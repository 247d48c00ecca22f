"""A particle filter: sampled deals, each weighted by how well it explains what the other seats have done."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine.determinize import openings, plays_of
from hearts.engine.inference.likelihood import KINDS, MOON_THRESHOLDS, NOISE_SCALES, likelihood
from hearts.engine.inference.pass_odds import MOST_CELLS, PassOdds, log_odds
from hearts.engine.jit import inline, kernel
from hearts.engine.network.model import Network, new_scratch
from hearts.engine.network.policy import greedy_policy
from hearts.engine.playout import pass_for_others
from hearts.engine.position import Position, Positions, move
from hearts.engine.randomness import RandomState, random_fraction, random_state
from hearts.engine.sampling import sample_deals
from hearts.engine.weights import Weights
from hearts.rules import View, bits
from hearts.rules.bits import CardSet

TEMPERING = 0.6
"""Likelihoods are raised to this power. It loses little, and spreads the weight over far more deals."""

# How readily each card is passed: high cards, and above all the top three spades.
_PASS_PRIOR = np.tile(1.3 ** np.arange(13), 4)
_PASS_PRIOR[26:39] = [0.3] * 10 + [40, 40, 40]


@dataclass(frozen=True)
class Particles:
    positions: Positions
    """In random order, with the viewer to move."""
    weights: NDArray[np.float64]
    noise_scales: NDArray[np.float32]
    """By deal and seat: the policy noise of the kind of player that sits there. The viewer has none."""


def infer(learned: Weights, view: View, drawn: int, kept: int, seed: int) -> Particles:
    """Draw deals that fit the view, and keep about `kept` of them, the likelier ones more often."""
    state, network = random_state(seed), learned.network
    positions = openings(view, sample_deals(view, kept if view.must_pass else drawn, state))
    weights, kinds = np.ones(len(positions)), np.tile(KINDS, (len(positions), 4, 1))
    if view.must_pass:
        pass_for_others(greedy_policy(network, len(positions)), positions, view.seat)
    if view.received:
        _weigh_pass(learned.pass_odds, positions, weights, view.seat, np.empty(MOST_CELLS, np.int64), state)
    if not view.must_pass:
        _weigh_plays(
            network, positions, weights, kinds, view.seat, plays_of(view), kept, state, new_scratch()
        )

    left = np.flatnonzero(weights)
    draws = np.random.default_rng(seed).random((len(left), 4, 1))
    seated = (kinds[left, :, :-1].cumsum(axis=2) < draws).sum(axis=2)
    positions, is_other = positions[left], np.arange(4) != view.seat
    positions["moon_threshold"] = MOON_THRESHOLDS[seated] * is_other
    return Particles(positions, weights[left], NOISE_SCALES[seated] * is_other)


@kernel
def _weigh_pass(
    table: PassOdds,
    positions: Positions,
    weights: NDArray[np.float64],
    seat: int,
    cells: NDArray[np.int64],
    state: RandomState,
) -> None:
    for index in range(len(positions)):
        weights[index] = np.exp(TEMPERING * log_odds(table, positions[index], seat, cells))
    _resample(weights, len(weights), state)
    for index in range(len(positions)):
        if weights[index]:
            _guess_passes(positions[index], state)


@kernel
def _weigh_plays(
    network: Network,
    positions: Positions,
    weights: NDArray[np.float64],
    kinds: NDArray[np.float64],
    seat: int,
    plays: NDArray[np.int64],
    kept: int,
    state: RandomState,
    scratches: NDArray[Any],
) -> None:
    """Make the plays in every position, weighing the others' as it goes. A dropped deal weighs zero."""
    for card in plays:
        for index in range(len(positions)):
            if weights[index]:
                position = positions[index]
                if position.turn != seat:
                    chance = likelihood(network, position, card, kinds[index, position.turn], scratches[0])
                    weights[index] *= chance**TEMPERING
                move(position, card)
        _resample(weights, len(weights), state)
    _resample(weights, kept, state)


@inline
def _guess_passes(position: Position, state: RandomState) -> None:
    """Fill in the two passes that the viewer didn't see, as a seat plays on what it knows of its own."""
    for seat in range(4):
        while bits.count(position.passed[seat]) < 3:
            cards = position.held[(seat + position.offset) & 3] & ~position.passed[seat]
            position.passed[seat] |= 1 << _draw_from_prior(cards, state)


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


@inline
def _resample(weights: NDArray[np.float64], shares: int, state: RandomState) -> None:
    """Scale the total to `shares`, and round the weights under 1 to 0 or 1 by systematic resampling."""
    total = 0.0
    for weight in weights:
        total += weight
    pot = random_fraction(state)
    for index in range(len(weights)):
        weights[index] *= shares / total
        if 0 < weights[index] < 1:
            pot += weights[index]
            weights[index] = 1.0 if pot >= 1 else 0.0
            pot -= weights[index]
