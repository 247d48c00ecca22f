"""Two against two, and the pass that never stops."""

import random

import pytest

from hearts import Hand, HeartsError, Match, Rules, View, coach, random_deal
from hearts.rules.cards import to_cards
from hearts.rules.equals import run_of
from tools.harness.deals import SUN, finished, rules_of

PARTNERS = Rules(partners=True)


def random_hands(count, rules=PARTNERS, *match):
    rng = random.Random(0)
    for _ in range(count):
        hand = Hand(random_deal(rng), "keep", rules, *match)
        while not hand.is_over:
            hand.play(rng.choice(hand.legal_cards()))
        yield hand


@pytest.mark.parametrize("jack", [False, True])
def test_a_side_pools_its_tricks_and_shoots_the_moon_between_its_seats(jack):
    shared_moons = 0
    for hand in random_hands(150, Rules(partners=True, jack_of_diamonds=jack)):
        won = [
            [card for trick in hand.table.tricks if trick.winner == seat for _, card in trick.plays]
            for seat in range(4)
        ]
        points = [sum(13 if card == "QS" else card[1] == "H" for card in cards) for cards in won]
        sides = [points[0] + points[2], points[1] + points[3]]
        if 26 in sides:
            assert hand.table.shooter == hand.table.lantern == sides.index(26)
            shared_moons += 26 not in points
            sides.reverse()
        assert (
            list(hand.scores)
            == [sides[side] - 10 * (jack and "JD" in won[side] + won[side + 2]) for side in (0, 1)] * 2
        )
    assert shared_moons


@pytest.mark.parametrize(
    ("totals", "winner"),
    [((99, 60), None), ((100, 60), 1), ((60, 104), 0), ((104, 104), None), ((104, 105), 0)],
)
def test_the_lower_side_wins_and_a_tie_plays_on(totals, winner):
    assert Match(100, PARTNERS, [totals * 2]).winner == winner


@pytest.mark.parametrize(
    ("rules", "totals", "scores"),
    [
        ((), (0, 0), (0, 26)),
        (("moon_subtracts",), (0, 0), (-26, 0)),
        (("shoot_the_sun",), (0, 0), (0, 52)),
        (("safe_moon",), (110, 80), (-26, 0)),
        (("safe_moon",), (90, 80), (0, 26)),
    ],
)
def test_the_other_house_rules_apply_to_a_side(rules, totals, scores):
    assert finished(SUN, rules_of("partners", *rules), totals * 2, 100).scores == scores * 2


def test_both_partners_are_halved():
    assert Match(100, rules_of("partners", "exact_target"), [(100, 30) * 2]).totals == (50, 30) * 2


def test_partners_with_different_totals_are_refused():
    hand = next(random_hands(1, PARTNERS, (10, 16) * 2, 100))
    text = coach.write_hand(coach.HandRecord(hand))
    assert coach.read_hand(text).hand.scores == hand.scores
    for attempt in (
        lambda: coach.read_hand(text.replace("10 16 10 16", "10 16 16 10")),
        lambda: View.from_json(hand.view(0).to_json() | {"totals": [1, 2, 3, 4]}),
        lambda: Hand(hand.deal, "keep", PARTNERS, (1, 2, 3, 4), 100),
    ):
        with pytest.raises(HeartsError, match="share one total"):
            attempt()


def test_with_no_keep_hand_the_pass_goes_round_again():
    def directions(*names):
        return [Match(500, rules_of(*names), [(0,) * 4] * played).passing for played in range(7)]

    assert directions("no_keep_hand") == ["left", "right", "across"] * 2 + ["left"]
    assert directions("no_keep_hand", "no_passing") == ["keep"] * 7


def test_a_run_is_the_cards_that_the_engine_merges():
    from hearts.engine.heuristics.sight import sight_of
    from hearts.engine.position import distinct
    from tests.bots.views import choices

    for _, view in choices(seed=4, hands=10):
        if view.must_play:
            tops = {run_of(view, card)[-1] for card in view.legal_cards()}
            assert tops == set(to_cards(distinct(sight_of(view), view.legal)))
