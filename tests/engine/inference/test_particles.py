import numpy as np
import pytest

from hearts import Card, View
from hearts.engine.inference.particles import infer
from hearts.engine.weights import shipped
from hearts.rules import bits
from tests.engine.positions import keep_view, random_choices


def chance_of(view, card, seat):
    particles = infer(shipped(), view, drawn=3000, kept=1000, seed=1)
    return np.average(particles.positions["held"][:, seat] & Card(card).bit > 0, weights=particles.weights)


def test_every_particle_fits_the_view_even_after_random_play():
    for view in random_choices(60):
        particles = infer(shipped(), view, drawn=100, kept=30, seed=1)
        assert particles.weights.sum() == pytest.approx(30, abs=1)
        for position in particles.positions:
            held = position["held"].tolist()
            assert (position["turn"], position["taken"].tolist()) == (view.seat, view.table.taken)
            assert sum(held) == bits.ALL_CARDS & ~view.table.played
            assert tuple(map(bits.count, held)) == view.knowledge.sizes
            assert not any(cards & ~may for cards, may in zip(held, view.knowledge.possible, strict=True))


def test_voids_that_leave_one_deal_are_no_trouble():
    view = keep_view("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "2C 2D AS 2H 3C 3D")
    particles = infer(shipped(), view, drawn=100, kept=30, seed=1)
    assert len(np.unique(particles.positions["held"], axis=0)) == 1


def test_a_seat_that_lets_the_ace_of_spades_go_by_is_less_likely_to_hold_the_queen():
    hand = "3C 4C 2D 3D 4D 5D 3S 2H 3H 4H 5H 6H"
    under_ace, under_jack = (keep_view(hand, f"2C AC 9C 8C 5S {best} 7S") for best in ("AS", "JS"))
    assert chance_of(under_ace, "QS", 3) < 0.7 * chance_of(under_jack, "QS", 3)


def test_a_seat_that_passed_middling_diamonds_is_unlikely_to_have_kept_the_ace():
    view = View.from_json(
        {
            "seat": 0,
            "passing": "across",
            "hand": ["2C", "5C", "9C", "6D", "7D", "8D", "3S", "4S", "8S", "2H", "6H", "9H", "JH"],
            "passed": ["AC", "KC", "AH"],
            "received": ["6D", "7D", "8D"],
        }
    )
    assert chance_of(view, "AD", 2) < 0.25
