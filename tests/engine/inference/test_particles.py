import numpy as np

from hearts import Card, View
from hearts.engine.inference.particles import Belief
from hearts.engine.sampling import count_deals, every_deal
from hearts.engine.weights import shipped
from hearts.rules import bits
from tests.engine.positions import keep_view, random_choices, random_hand


def draw(view, count):
    return Belief(shipped(), view, 1).draw(count).positions


def chance_of(view, card, seat):
    return np.mean(draw(view, 1000)["held"][:, seat] & Card(card).bit > 0)


def test_every_particle_fits_the_view_even_after_random_play():
    for view in random_choices(60):
        for position in draw(view, 30):
            held = position["held"].tolist()
            assert (position["turn"], position["taken"].tolist()) == (view.seat, view.table.taken)
            assert sum(held) == bits.ALL_CARDS & ~view.table.played
            assert tuple(map(bits.count, held)) == view.knowledge.sizes
            assert not any(cards & ~may for cards, may in zip(held, view.knowledge.possible, strict=True))


def test_voids_that_leave_one_deal_are_no_trouble():
    view = keep_view("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "2C 2D AS 2H 3C 3D")
    assert len(np.unique(draw(view, 30)["held"], axis=0)) == 1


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


def test_no_deal_that_fits_an_ending_is_ruled_out():
    hands = (random_hand(seed, 44 + seed % 4) for seed in range(40))
    views = [view for hand in hands if 1 < count_deals(view := hand.view(hand.turn)) <= 6]
    assert len(views) >= 10
    for view in views:
        assert set(map(tuple, draw(view, 2000)["held"].tolist())) == set(every_deal(view))


def test_each_guessed_pass_is_three_cards_that_its_receiver_holds_or_has_played():
    views = [view for view in random_choices(40) if view.received]
    assert views
    for view in views:
        for position in draw(view, 5):
            for seat, passed in enumerate(position["passed"].tolist()):
                receiver = view.passing.receiver(seat)
                played = sum(card.bit for player, card in view.plays if player == receiver)
                assert bits.count(passed & (int(position["held"][receiver]) | played)) == 3
