"""The hands to train on: a deal, the rules, the state of a match, and a style for each seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.position import Position, begin
from hearts.rules import laws

HAND = np.dtype(
    [
        ("held", np.int64, 4),
        ("offset", np.int64),
        ("flags", np.int64),
        ("totals", np.int64, 4),
        ("target", np.int64),
        ("moon_threshold", np.int64, 4),
        ("on_policy", np.int8, 4),  # the seats to learn from
        ("noise", np.float32, (4, 52)),
    ],
    align=True,
)

NOISY_SEATS = 0.2
MOON_BLIND_SEATS = 0.12
"""The share of seats that are slow to notice another seat shooting the moon."""
HOUSE_RULE_HANDS = 0.1
MATCH_HANDS = 0.2
TARGET = 100


def random_hands(rng: np.random.Generator, count: int, flags: int = 0) -> NDArray[Any]:
    """The weaker seats teach the network to meet, and to profit from, weaker play. All have `flags`."""
    hands = np.zeros(count, HAND)
    decks = rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    hands["held"] = (1 << decks).reshape(count, 4, 13).sum(axis=2)
    hands["offset"] = rng.integers(4, size=count)
    house_rules = rng.integers(16, size=count) | laws.JACK_BONUS
    hands["flags"] = flags | house_rules * (rng.random(count) < HOUSE_RULE_HANDS)
    in_match = rng.random(count) < MATCH_HANDS
    hands["target"][in_match] = TARGET
    hands["totals"][in_match] = _random_totals(rng, int(in_match.sum()), flags)

    noisy, moon_blind = (rng.random((count, 4)) < share for share in (NOISY_SEATS, MOON_BLIND_SEATS))
    hands["on_policy"] = ~noisy & ~moon_blind
    hands["moon_threshold"] = moon_blind * rng.integers(laws.MOON_POINTS + 1, size=(count, 4))
    spread = np.where(noisy, 0.3 + rng.exponential(0.7, (count, 4)), 0.1)
    rank_bias = rng.normal(size=(count, 4, 1)) * np.tile(np.linspace(-1, 1, 13), 4)
    hands["noise"] = spread[..., None] * (rng.normal(size=(count, 4, 52)) + rank_bias)
    return hands


def _random_totals(rng: np.random.Generator, count: int, flags: int) -> NDArray[np.int64]:
    """The totals before some hand of a made-up match, most often a late one."""
    size = (count, 16)
    hearts = rng.multinomial(13, rng.dirichlet([0.7] * 4, size))
    sheets = (hearts + laws.QUEEN_POINTS * rng.multinomial(1, [0.25] * 4, size)).cumsum(axis=1)
    sheets += laws.partners_each(flags) * np.roll(sheets, 2, axis=2)
    unfinished = (sheets.max(axis=2) < TARGET).sum(axis=1)
    hands_back = (unfinished * rng.random(count) ** 2).astype(int)
    return np.asarray(sheets[np.arange(count), unfinished - 1 - hands_back])


@inline
def set_up(hand: Any, position: Position) -> None:
    for seat in range(4):
        position.held[seat], position.totals[seat] = hand.held[seat], hand.totals[seat]
        position.moon_threshold[seat] = hand.moon_threshold[seat]
    position.target = hand.target
    begin(position, hand.offset, hand.flags)
