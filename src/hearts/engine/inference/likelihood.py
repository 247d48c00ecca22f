"""How likely a seat was to play a card, given a sampled hand.

The network says how good each card is, but not everyone plays like it. So each seat may be any of three
kinds of player, and its own plays say which: once it has looked erratic, little is read into the rest.
"""

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network.model import Network, Scratch, evaluate
from hearts.engine.position import Position, distinct, legal, representative
from hearts.rules import bits

# Sharp, ordinary and erratic players.
KINDS = np.array([0.3, 0.55, 0.15])
"""How common each kind is."""
NOISE_SCALES = np.array([0.15, 0.5, 4.0], np.float32)
"""The standard deviation of each kind's policy noise in a playout, in points."""
MOON_THRESHOLDS = np.array([0, 6, 20])
"""How many points another seat must gather in a playout before each kind fears a moon."""
_TOLERANCE = (0.6, 1.7, 5.0)
"""A card that is this many points worse than the best is played an eighth as often."""
_RANDOM_PLAYS = (0.03, 0.13, 0.6)


@inline
def likelihood(
    network: Network, position: Position, card: int, kinds: NDArray[np.float64], scratch: Scratch
) -> float:
    """The chance that the seat to move plays `card`. `kinds`, the chance of each kind, learns from it."""
    allowed = legal(position)
    cards = distinct(position, allowed)
    if bits.count(cards) == 1:
        return 1 / bits.count(allowed)
    evaluate(network, position, cards, scratch)
    most, rest = scratch.values[bits.lowest(cards)], cards
    while rest:
        most = max(most, scratch.values[bits.lowest(rest)])
        rest &= rest - 1
    top = representative(cards, card)
    # The card was one pick among its equals, which makes it likelier that there were none.
    equals = bits.count((allowed & (2 << top) - 1) >> bits.highest(cards & (1 << top) - 1) + 1)

    chance = 0.0
    for kind in range(len(kinds)):
        total, rest = 0.0, cards
        while rest:
            total += _propensity(most - scratch.values[bits.lowest(rest)], kind)
            rest &= rest - 1
        on_purpose = _propensity(most - scratch.values[top], kind) / total / equals
        kinds[kind] *= (1 - _RANDOM_PLAYS[kind]) * on_purpose + _RANDOM_PLAYS[kind] / bits.count(allowed)
        chance += kinds[kind]
    for kind in range(len(kinds)):
        kinds[kind] /= chance
    return chance


@inline
def _propensity(loss: float, kind: int) -> float:
    """It falls as a power, not exponentially, because real players do make large mistakes."""
    root = _TOLERANCE[kind] / (_TOLERANCE[kind] + loss)
    return root * root * root
