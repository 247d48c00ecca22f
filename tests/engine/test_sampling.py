import math
from collections import Counter
from itertools import product

import numpy as np
import pytest

from hearts.engine.randomness import random_state
from hearts.engine.sampling import MOST_SPLITS, fill_deals, sample_deals
from hearts.rules.bits import ALL_CARDS, ALL_CLUBS, ALL_DIAMONDS, ALL_HEARTS, ALL_SPADES
from tests.bots.views import choices, passer


def draw(possible, sizes, number):
    deals = np.empty((number, 4), dtype=np.int64)
    fill_deals(deals, 0, possible, sizes, random_state(1), np.empty(MOST_SPLITS, np.int64))
    return Counter(map(tuple, deals.tolist()))


def every_deal(possible, sizes):
    cards = [1 << n for n in range(52) if (possible[1] | possible[2] | possible[3]) >> n & 1]
    for seats in product(*([seat for seat in (1, 2, 3) if possible[seat] & card] for card in cards)):
        if all(seats.count(seat) == sizes[seat] for seat in (1, 2, 3)):
            yield tuple(sum(c for c, by in zip(cards, seats, strict=True) if by == seat) for seat in range(4))


def test_every_deal_fits_the_view():
    for _, view in choices(seed=1, hands=20):
        possible, sizes = view.knowledge.possible, view.knowledge.sizes
        for deal in sample_deals(view, 5, random_state(len(view.plays))).tolist():
            assert sum(deal) == ALL_CARDS & ~view.table.played
            assert tuple(cards.bit_count() for cards in deal) == sizes
            assert not any(cards & ~allowed for cards, allowed in zip(deal, possible, strict=True))


@pytest.mark.parametrize(
    ("possible", "sizes"),
    [
        ((0, 0b111111, 0b111111, 0b111111), (0, 2, 2, 2)),
        ((0, 0b1_11_11_00_11, 0b0_11_00_11_11, 0b0_00_11_11_11), (0, 3, 3, 3)),
        ((0, 0b1111_0000, 0b1111_1111, 0b0011_1111), (0, 2, 3, 3)),
    ],
)
def test_every_fitting_deal_is_equally_likely(possible, sizes):
    fitting = set(every_deal(possible, sizes))
    seen = draw(possible, sizes, 500 * len(fitting))
    assert set(seen) == fitting
    chi_squared = sum((count - 500) ** 2 / 500 for count in seen.values())
    assert chi_squared < len(fitting) + 4 * math.sqrt(2 * len(fitting))


def test_the_largest_count_of_deals_doesnt_overflow():
    deals = sample_deals(passer(""), 6000, random_state(0))
    for card in range(13, 52):
        assert np.mean(deals[:, 1] >> card & 1) == pytest.approx(1 / 3, abs=0.03)


def test_voids_that_leave_one_deal_in_ten_million_are_no_slower():
    possible = (ALL_CLUBS, ALL_DIAMONDS, ALL_DIAMONDS | ALL_SPADES, ALL_DIAMONDS | ALL_SPADES | ALL_HEARTS)
    assert draw(possible, (13,) * 4, 100) == {(ALL_CLUBS, ALL_DIAMONDS, ALL_SPADES, ALL_HEARTS): 100}


def test_the_state_fixes_the_deals_and_moves_on():
    view, state = passer(""), random_state(-5)
    first, second = sample_deals(view, 3, state), sample_deals(view, 3, state)
    assert (first == sample_deals(view, 3, random_state(-5))).all()
    assert (first != second).any()
