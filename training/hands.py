"""The hands to train on: a deal, the rules, the state of a match, and a style for each seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import lean
from hearts.bots.master.network import Mind
from hearts.bots.master.position import Position, begin
from hearts.rules import laws

HAND = np.dtype(
    [
        ("held", np.int64, 4),
        ("offset", np.int64),
        ("flags", np.int64),
        ("totals", np.int64, 4),
        ("target", np.int64),
        ("heed", np.int64, 4),
        ("careful", np.int8, 4),  # the seats to learn from
        ("whims", np.float32, (4, 52)),
    ],
    align=True,
)

SLOPPY_SEATS = 0.2
HEEDLESS_SEATS = 0.12
"""These are slow to see another's moon coming."""
HOUSE_RULE_HANDS = 0.1
MATCH_HANDS = 0.2
TARGET = 100


def random_hands(rng: np.random.Generator, count: int) -> NDArray[Any]:
    """The weaker seats teach the network to meet, and to profit from, weaker play."""
    hands = np.zeros(count, HAND)
    decks = rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    hands["held"] = (1 << decks).reshape(count, 4, 13).sum(axis=2)
    hands["offset"] = rng.integers(4, size=count)
    house_rules = rng.integers(16, size=count) | laws.JACK_BONUS
    hands["flags"] = house_rules * (rng.random(count) < HOUSE_RULE_HANDS)
    in_match = rng.random(count) < MATCH_HANDS
    hands["target"][in_match] = TARGET
    hands["totals"][in_match] = _random_totals(rng, int(in_match.sum()))

    sloppy, heedless = (rng.random((count, 4)) < share for share in (SLOPPY_SEATS, HEEDLESS_SEATS))
    hands["careful"] = ~sloppy & ~heedless
    hands["heed"] = heedless * rng.integers(laws.MOON_POINTS + 1, size=(count, 4))
    spread = np.where(sloppy, 0.3 + rng.exponential(0.7, (count, 4)), 0.1)
    taste_for_high_cards = rng.normal(size=(count, 4, 1)) * np.tile(np.linspace(-1, 1, 13), 4)
    hands["whims"] = spread[..., None] * (rng.normal(size=(count, 4, 52)) + taste_for_high_cards)
    return hands


def _random_totals(rng: np.random.Generator, count: int) -> NDArray[np.int64]:
    """The totals before some hand of a made-up match, most often a late one."""
    size = (count, 16)
    hearts = rng.multinomial(13, rng.dirichlet([0.7] * 4, size))
    sheets = (hearts + laws.QUEEN_POINTS * rng.multinomial(1, [0.25] * 4, size)).cumsum(axis=1)
    unfinished = (sheets.max(axis=2) < TARGET).sum(axis=1)
    hands_back = (unfinished * rng.random(count) ** 2).astype(int)
    return np.asarray(sheets[np.arange(count), unfinished - 1 - hands_back])


@lean
def take_seats(hand: Any, position: Position, mind: Mind) -> None:
    for seat in range(4):
        position.held[seat], position.totals[seat] = hand.held[seat], hand.totals[seat]
        position.heed[seat] = hand.heed[seat]
        for card in range(52):
            mind.whims[seat, card] = hand.whims[seat, card]
    position.target = hand.target
    begin(position, hand.offset, hand.flags)
