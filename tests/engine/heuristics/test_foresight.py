from dataclasses import replace
from itertools import islice

import pytest

from hearts import Card, Rules, bots
from hearts.engine.heuristics.foresight import hopeful_cards, loses_match
from hearts.engine.sampling import count_deals
from hearts.rules import laws
from tests.engine.endings import endings, final_totals, fitting_deals, for_the_hand
from tests.engine.positions import keep_view

HARD = bots.create("hard")


def last_to_a_trick(totals, **rules):
    """Seat 0 can give the queen to seat 1. Seat 2 has taken a heart, so a moon is then impossible."""
    plays = "2C 3C AC 4C KC 2H 5C 6C 2D 3D 4D AD KD 5D 6D"
    return keep_view("QS 2S 3S 4S 5S 6S 7S 3H 4H 5H", plays, totals=totals, target=100, rules=rules)


@pytest.mark.parametrize(
    ("totals", "rules", "lost"),
    [
        ([60, 87, 70, 47], {}, True),
        ([60, 86, 70, 47], {}, False),
        ([60, 87, 70, 48], {}, False),
        ([30, 87, 70, 47], {}, False),
        ([60, 87, 70, 20], {"jack_of_diamonds": True}, False),
        ([60, 97, 70, 20], {"jack_of_diamonds": True}, True),
        ([60, 87, 70, 47], {"exact_target": True}, False),
        ([60, 88, 70, 47], {"exact_target": True}, True),
        ([88, 88, 70, 47], {"exact_target": True}, False),
    ],
    ids=[
        "lost",
        "short of the target",
        "can be tied",
        "ahead",
        "the jack may help",
        "it can't",
        "halved",
        "past the target",
        "may be halved itself",
    ],
)
def test_it_adds_up_what_the_queen_would_do(totals, rules, lost):
    view = last_to_a_trick(totals, **rules)
    assert loses_match(view, Card("QS").number) == lost
    assert (HARD.choose_card(view) == "QS") != lost


def test_only_hard_discounts_another_seats_moon():
    hand, plays = "QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H 3C", "2C AC 4C 5C AD 4D 5D"
    view = keep_view(hand, plays, totals=[60, 90, 30, 60], target=100, rules={"moon_subtracts": True})
    assert not loses_match(view, Card("QS").number)
    assert HARD.choose_card(view) != "QS"


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(jack_of_diamonds=True, moon_subtracts=True),
        Rules(exact_target=True),
        Rules(shoot_the_sun=True, safe_moon=True),
        Rules(jack_of_diamonds=True, shoot_the_sun=True, safe_moon=True, exact_target=True),
    ],
)
def test_a_card_that_it_calls_lost_always_ends_the_match_with_the_seat_behind(rules):
    views = (view for view in endings(1, 3, rules, match=True) if count_deals(view) <= 30)
    lost = ((view, card) for view in views for card in view.legal_cards() if loses_match(view, card.number))
    for view, card in islice(lost, 20):
        for deal in fitting_deals(view):
            for totals in final_totals(view, deal, card):
                assert max(totals) >= view.target
                assert totals[view.seat] > min(totals)


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
def test_no_strong_level_plays_a_card_that_plainly_loses_the_match(level):
    def tempting(view):
        return not HARD.choose_card(for_the_hand(view)).bit & hopeful_cards(view)

    for view in islice(filter(tempting, endings(2, 6, match=True)), 10):
        assert bots.create(level, 1).choose_card(view).bit & hopeful_cards(view), view


def test_hard_ignores_totals_that_have_no_target_or_are_far_from_it():
    for view in islice(endings(3, 6, match=True), 100):
        card = HARD.choose_card(for_the_hand(view))
        assert HARD.choose_card(replace(view, target=None)) == card
        assert HARD.choose_card(replace(view, target=100 + laws.MOON_POINTS)) == card
