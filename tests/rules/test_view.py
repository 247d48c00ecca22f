import json
import random

import pytest

from hearts import Hand, Rules, View, random_deal
from hearts.rules.errors import InvalidViewError
from hearts.rules.options import RULE_NAMES
from tools.harness.deals import deal_with, played, random_positions


def test_every_real_view_reads_back_and_allows_the_real_deal():
    rng = random.Random(1)
    for _ in range(40):
        for hand in random_positions(rng):
            view = hand.view(rng.randrange(4), totals=[1, -4, 1, -4], target=50)
            assert View.from_json(json.loads(json.dumps(view.to_json()))) == view
            assert view.legal_cards() == (hand.legal_cards() if hand.turn == view.seat else [])
            for seat in [] if hand.to_pass else range(4):
                held = hand.view(seat).held
                assert held & view.knowledge.possible[seat] == held
                assert held.bit_count() == view.knowledge.sizes[seat]


def test_a_point_card_on_the_first_trick_shows_a_hand_of_nothing_else():
    view = played(deal_with(), "2C 2D 2S 2H").view(0)
    assert view.knowledge.possible[3].bit_count() == 13


def passed_view():
    """Seat 0 has passed three clubs to the left, and holds 2♣ to J♣ and three hearts."""
    hand = Hand(deal_with())
    for seat in range(4):
        hand.pass_cards(seat, hand.deal[seat][-3:])
    hand.play("2C")
    return hand.view(0).to_json()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 4}, "A seat is"),
        ({"seat": True}, "A seat is"),
        ({"passing": ["left"]}, "Passing is"),
        ({"hand": "2C"}, "is a list"),
        ({"hand": ["ZZ"]}, "not a card"),
        ({"hand": ["3C", "3C"]}, "twice"),
        ({"plays": [[0]]}, "A play is"),
        ({"plays": []}, "12 cards, not 13"),
        ({"totals": [1, 2, 3]}, "four whole numbers"),
        ({"totals": [1, 2, 3, 10**30]}, "four whole numbers"),
        ({"target": 0}, "target"),
        ({"rules": {"jokers": True}}, "not a house rule"),
        ({"passing": "keep"}, "keep hand"),
        ({"passed": []}, "only after it has passed"),
        ({"received": []}, "pass isn't finished"),
        ({"passed": ["3C", "KC", "AC"]}, "passed away"),
        ({"received": ["2D", "KH", "AH"]}, "received card"),
        ({"plays": [[0, "2C"], [2, "2D"]]}, "out of turn"),
        ({"plays": [[3, "2D"], [0, "2C"]]}, "2♣ leads"),
        ({"plays": [[0, "2C"], [1, "AC"], [2, "KC"]]}, "The K♣ at trick 1 is impossible. Seat 1 holds it"),
        ({"plays": [[0, "2C"], [1, "2D"]]}, "Seat 1 holds the .♣. You must follow suit"),
        ({"plays": [[0, "2C"], [1, "AC"], [2, "2H"]]}, "No deal fits"),
    ],
)
def test_a_malformed_or_impossible_view_names_its_cause(change, cause):
    with pytest.raises(InvalidViewError, match=cause):
        View.from_json(passed_view() | change)


@pytest.mark.parametrize("data", [None, [], {}, {"seat": 0}])
def test_a_view_is_an_object_with_its_fields(data):
    with pytest.raises(InvalidViewError):
        View.from_json(data)


def test_a_view_names_every_rule_and_its_fingerprint_stays_as_released():
    def view(**rules):
        return Hand(random_deal(random.Random(1)), rules=Rules(**rules)).view(0)

    assert view().to_json()["rules"] == dict.fromkeys(RULE_NAMES, False)
    first = ("jack_of_diamonds", "queen_breaks_hearts", "points_on_first_trick", "moon_subtracts")
    assert view().fingerprint()["rules"] == dict.fromkeys(first, False)
    assert view(safe_moon=True).fingerprint()["rules"] == dict.fromkeys(first, False) | {"safe_moon": True}
