"""Sampled deals: the unseen cards, placed in a way that fits all that a seat knows.

Every fitting deal is exactly as likely, and none is drawn only to be thrown away. Cards are grouped by
who may hold them. Each way to split the groups between the seats is weighted by how many deals it stands
for, so a draw is one weighted pick and a shuffle, however tight the known voids.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.engine.jit import compilable, kernel
from hearts.engine.randomness import RandomState, random_below, random_state
from hearts.rules import View
from hearts.rules.bits import CardSet, count
from hearts.rules.cards import to_cards

Deals: TypeAlias = NDArray[np.int64]
"""One row a deal, holding the card set that each seat has now."""

# There are at most 39! / 13!³ deals, about 8.4e16, so the weights are exact in 64 bits.
_CHOOSE = np.array([[comb(n, k) for k in range(40)] for n in range(40)], dtype=np.int64)
MOST_SPLITS = 14**3


def sample_deals(view: View, number: int, state: RandomState) -> Deals:
    """`number` independent deals that fit the view."""
    deals = np.empty((number, 4), dtype=np.int64)
    _fill_for(view, deals, state)
    return deals


def count_deals(view: View) -> int:
    """How many deals fit the view."""
    return _fill_for(view, np.empty((0, 4), np.int64), random_state(0))


def _fill_for(view: View, deals: Deals, state: RandomState) -> int:
    known = view.knowledge
    return fill_deals(deals, view.seat, known.possible, known.sizes, state, np.empty(MOST_SPLITS, np.int64))


def every_deal(view: View) -> Iterator[tuple[CardSet, ...]]:
    """Each deal that fits the view, once."""
    possible, sizes = view.knowledge.possible, view.knowledge.sizes
    for first in _holdings(possible[0], possible[1] | possible[2] | possible[3], sizes[0]):
        for second in _holdings(possible[1] & ~first, possible[2] | possible[3], sizes[1]):
            left = ~first & ~second
            for third in _holdings(possible[2] & left, possible[3], sizes[2]):
                yield first, second, third, possible[3] & left & ~third


def _holdings(cards: CardSet, elsewhere: CardSet, size: int) -> list[CardSet]:
    """The ways to hold `size` of these cards, with every one that can't be elsewhere."""
    forced, free = cards & ~elsewhere, [card.bit for card in to_cards(cards & elsewhere)]
    room = size - count(forced)
    return [forced + sum(picked) for picked in combinations(free, room)] if room >= 0 else []


@kernel
def fill_deals(
    deals: Deals,
    seat: int,
    possible: tuple[CardSet, ...],
    sizes: tuple[int, ...],
    state: RandomState,
    running_total: NDArray[np.int64],
) -> int:
    """Fill every row, and return how many deals fit. `possible` and `sizes` are those of a `Knowledge`.

    `running_total` is a scratch buffer of `MOST_SPLITS`.
    """
    a, b, c = (seat + 1) % 4, (seat + 2) % 4, (seat + 3) % 4
    anyone = possible[a] & possible[b] & possible[c]
    a_or_b = possible[a] & possible[b] & ~anyone
    a_or_c = possible[a] & possible[c] & ~anyone
    b_or_c = possible[b] & possible[c] & ~anyone
    open_cards = anyone | a_or_b | a_or_c | b_or_c
    room_a = sizes[a] - count(possible[a] & ~open_cards)
    room_b = sizes[b] - count(possible[b] & ~open_cards)

    # A split is how many of `a_or_b` and of `a_or_c` go to a, and how many of `b_or_c` go to b.
    n_ab, n_ac, n_bc, n_any = count(a_or_b), count(a_or_c), count(b_or_c), count(anyone)
    splits = (n_ab + 1) * (n_ac + 1) * (n_bc + 1)
    total = 0
    for split in range(splits):
        ab, ac, bc = _unpack(split, n_ab, n_ac)
        any_a, any_b = room_a - ab - ac, room_b - (n_ab - ab) - bc
        if any_a >= 0 and any_b >= 0 and any_a + any_b <= n_any:
            pairs = _CHOOSE[n_ab, ab] * _CHOOSE[n_ac, ac] * _CHOOSE[n_bc, bc]
            total += pairs * _CHOOSE[n_any, any_a] * _CHOOSE[n_any - any_a, any_b]
        running_total[split] = total

    for row in range(len(deals)):
        ab, ac, bc = _unpack(_first_above(running_total, splits, random_below(state, total)), n_ab, n_ac)
        to_a = _pick(a_or_b, ab, state) | _pick(a_or_c, ac, state) | _pick(anyone, room_a - ab - ac, state)
        to_b = a_or_b & ~to_a | _pick(b_or_c, bc, state)
        to_b |= _pick(anyone & ~to_a, room_b - count(to_b), state)
        deals[row, seat] = possible[seat]
        deals[row, a] = possible[a] & ~open_cards | to_a
        deals[row, b] = possible[b] & ~open_cards | to_b
        deals[row, c] = possible[c] & ~to_a & ~to_b
    return total


@compilable
def _unpack(split: int, n_ab: int, n_ac: int) -> tuple[int, int, int]:
    rest = split // (n_ab + 1)
    return split % (n_ab + 1), rest % (n_ac + 1), rest // (n_ac + 1)


@compilable
def _first_above(ascending: NDArray[np.int64], length: int, value: int) -> int:
    """A bisection, as `np.searchsorted` adds seconds to a cold compile."""
    low, high = 0, length - 1
    while low < high:
        middle = (low + high) // 2
        if ascending[middle] > value:
            high = middle
        else:
            low = middle + 1
    return low


@compilable
def _pick(cards: CardSet, wanted: int, state: RandomState) -> CardSet:
    """A uniformly random subset of `wanted` cards."""
    picked = 0
    while wanted:
        card = cards & -cards
        if random_below(state, count(cards)) < wanted:
            picked |= card
            wanted -= 1
        cards ^= card
    return picked
