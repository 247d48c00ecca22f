import random

import pytest

from hearts import Match, random_deal
from hearts.rules.errors import HandNotOverError, MatchOverError


@pytest.mark.parametrize(
    ("totals", "target", "winner"),
    [
        ([99, 10, 20, 30], 100, None),
        ([100, 10, 20, 30], 100, 1),
        ([100, 10, 10, 30], 100, None),
        ([10, 10, 9, 50], 50, 2),
        ([9, 100, 100, 100], 100, 0),
        ([60, 0, 0, -26], 50, 3),
    ],
)
def test_a_match_needs_the_target_and_one_lowest_seat(totals, target, winner):
    assert Match(target, sheet=[totals]).winner == winner


def test_a_whole_match_follows_the_pass_cycle_and_then_ends():
    rng = random.Random(1)
    match = Match(100)
    directions = []
    while not match.is_over:
        hand = match.start_hand(random_deal(rng))
        directions.append(hand.passing)
        with pytest.raises(HandNotOverError):
            match.record(hand)
        for seat in hand.to_pass:
            hand.pass_cards(seat, hand.deal[seat][:3])
        while not hand.is_over:
            hand.play(rng.choice(hand.legal_cards()))
        match.record(hand)
    assert directions[:5] == ["left", "right", "across", "keep", "left"]
    assert match.totals[match.winner] == min(match.totals)
    with pytest.raises(MatchOverError):
        match.start_hand(random_deal(rng))
