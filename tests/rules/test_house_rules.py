"""Worked examples of the house rules that bear on the match, alone and together."""

import random

import pytest

from hearts import Hand, Match, Rules, View, random_deal
from hearts.rules import laws
from hearts.rules.errors import InvalidInputError, InvalidViewError, NoPassDueError
from hearts.rules.options import RULE_NAMES
from hearts.rules.scoring import tally
from hearts.rules.table import Table
from tools.harness.deals import MOON, SPLIT, SUN, finished, random_positions, rules_of, suit

JACK, SUBTRACTS = "jack_of_diamonds", "moon_subtracts"
DOUBLES, SAFE, EXACT = "shoot_the_sun", "safe_moon", "exact_target"


@pytest.mark.parametrize(
    ("line", "rules", "before", "scores", "after", "winner"),
    [
        # Only all thirteen tricks double a moon. The jack counts once, on top.
        (SUN, [], (0, 0, 0, 0), (0, 26, 26, 26), (0, 26, 26, 26), None),
        (SUN, [DOUBLES], (0, 0, 0, 0), (0, 52, 52, 52), (0, 52, 52, 52), None),
        (MOON, [DOUBLES], (0, 0, 0, 0), (0, 26, 26, 26), (0, 26, 26, 26), None),
        (SUN, [DOUBLES, SUBTRACTS], (0, 0, 0, 0), (-52, 0, 0, 0), (-52, 0, 0, 0), None),
        (SUN, [DOUBLES, JACK], (0, 0, 0, 0), (-10, 52, 52, 52), (-10, 52, 52, 52), None),
        (SUN, [DOUBLES, SUBTRACTS, JACK], (0, 0, 0, 0), (-62, 0, 0, 0), (-62, 0, 0, 0), None),
        # A moon is made safe only if adding it ends the match for another seat.
        (MOON, [], (60, 74, 33, 50), (0, 26, 26, 26), (60, 100, 59, 76), 2),
        (MOON, [SAFE], (60, 74, 33, 50), (-26, 0, 0, 0), (34, 74, 33, 50), None),
        (MOON, [SAFE], (60, 73, 33, 50), (0, 26, 26, 26), (60, 99, 59, 76), None),
        (MOON, [SAFE], (60, 74, 35, 50), (0, 26, 26, 26), (60, 100, 61, 76), 0),
        (MOON, [SAFE], (60, 74, 34, 50), (0, 26, 26, 26), (60, 100, 60, 76), None),
        (MOON, [SAFE], (60, 74, 20, 20), (0, 26, 26, 26), (60, 100, 46, 46), None),
        (MOON, [SAFE, SUBTRACTS], (60, 74, 33, 50), (-26, 0, 0, 0), (34, 74, 33, 50), None),
        (SPLIT, [SAFE], (90, 74, 33, 50), (25, 1, 0, 0), (115, 75, 33, 50), 2),
        # The jack, and the size of the moon, count in deciding that.
        (SUN, [SAFE, JACK], (60, 74, 33, 50), (-10, 26, 26, 26), (50, 100, 59, 76), 0),
        (SUN, [SAFE, JACK], (70, 74, 33, 50), (-36, 0, 0, 0), (34, 74, 33, 50), None),
        (MOON, [SAFE, JACK], (60, 74, 33, 50), (0, 16, 26, 26), (60, 90, 59, 76), None),
        (SUN, [SAFE, DOUBLES], (60, 74, 33, 50), (0, 52, 52, 52), (60, 126, 85, 102), 0),
        (SUN, [SAFE, DOUBLES], (70, 48, 10, 20), (-52, 0, 0, 0), (18, 48, 10, 20), None),
        # A total is halved only on the target itself, and the hand's score stays what it was.
        (SPLIT, [EXACT], (75, 60, 55, 70), (25, 1, 0, 0), (50, 61, 55, 70), None),
        (SPLIT, [EXACT], (76, 60, 55, 70), (25, 1, 0, 0), (101, 61, 55, 70), 2),
        (SPLIT, [EXACT], (75, 99, 55, 70), (25, 1, 0, 0), (50, 50, 55, 70), None),
        (SPLIT, [EXACT], (80, 99, 55, 70), (25, 1, 0, 0), (105, 50, 55, 70), 1),
        (MOON, [EXACT, SUBTRACTS], (126, 60, 60, 70), (-26, 0, 0, 0), (50, 60, 60, 70), None),
        (SUN, [EXACT, JACK], (110, 60, 60, 70), (-10, 26, 26, 26), (50, 86, 86, 96), None),
        # A halving can keep the match going, or decide it, and so decides whether a moon is made safe.
        (MOON, [SAFE, EXACT], (60, 74, 33, 50), (0, 26, 26, 26), (60, 50, 59, 76), None),
        (MOON, [SAFE, EXACT], (60, 74, 50, 80), (-26, 0, 0, 0), (34, 74, 50, 80), None),
        (SUN, [SAFE, EXACT, DOUBLES, JACK], (61, 48, 50, 30), (-62, 0, 0, 0), (-1, 48, 50, 30), None),
    ],
)
def test_a_hand_in_a_match_to_100(line, rules, before, scores, after, winner):
    rules = rules_of(*rules)
    hand, match = finished(line, rules, before, 100), Match(100, rules, [before])
    # Whether or not the hand was told of the match, the match scores it.
    match.record(finished(line, rules))
    assert hand.scores == match.sheet[-1] == scores
    assert (match.totals, match.winner) == (after, winner)
    assert laws.outcome(tuple(hand.table.taken), before, 100, rules.flags) == (
        after,
        -1 if winner is None else winner,
    )


def test_an_odd_target_is_halved_downwards_each_time_it_is_hit():
    added = tally([(25, 1, 0, 0), (13, 0, 0, 13), (0, 24, 1, 1)], 25, laws.EXACT_TARGET)
    assert (added.totals, added.halved) == ((12, 12, 1, 14), [[0], [0], [1]])


def test_a_hand_says_what_kind_of_moon_it_had():
    def kind(line, *rules):
        scoring = finished(line, rules_of(*rules), (70, 80, 10, 20), 100).scoring
        return scoring.sun, scoring.safe

    assert kind(SUN) == kind(MOON, DOUBLES) == kind(MOON, SAFE, SUBTRACTS) == (False, False)
    assert [kind(SUN, DOUBLES), kind(SUN, SAFE), kind(SUN, DOUBLES, SAFE)] == [
        (True, False),
        (False, True),
        (True, True),
    ]


def test_a_hand_outside_a_match_has_no_safe_moon():
    assert finished(MOON, rules_of(SAFE, EXACT)).scores == (0, 26, 26, 26)
    with pytest.raises(InvalidInputError, match="four whole numbers"):
        Hand(random_deal(), totals=[1, 2, 3], target=100)


@pytest.mark.parametrize(("last", "moon"), [("AD", 52), ("2D", 26)])
def test_a_hand_isnt_settled_while_a_sun_is_on(last, moon):
    line = [
        f"{suit('C', '3456789TJQKA')} {last}",
        f"2C {suit('H', '2345678')} {suit('D', '34567')}",
        f"2S QS {suit('H', '9TJQKA')} {suit('D', '89TJQ')}",
        f"{suit('S', '3456789TJKA')} {'2D' if last == 'AD' else 'AD'} KD",
    ]
    hand = finished(line, rules_of(DOUBLES))
    assert (hand.scores, hand.table.is_settled) == ((0, moon, moon, moon), True)
    plays = hand.table.plays
    assert not any(Table(hand.rules, plays[:count]).is_settled for count in range(52))
    assert Table(Rules(), plays[:32]).is_settled


def test_a_settled_hands_scores_are_final():
    rng = random.Random(4)
    for _ in range(100):
        assert len({hand.scores for hand in random_positions(rng) if hand.table.is_settled}) == 1


def test_with_no_passing_every_hand_is_a_keep_hand():
    rules = rules_of("no_passing")
    assert {Match(rules=rules, sheet=[(1, 2, 3, 20)] * hands).passing for hands in range(4)} == {"keep"}
    hand = Hand(random_deal(random.Random(1)), rules=rules)
    assert (hand.passing, hand.legal_cards()) == ("keep", ["2C"])
    with pytest.raises(NoPassDueError):
        hand.pass_cards(0, hand.deal[0][:3])
    with pytest.raises(InvalidViewError, match="no_passing"):
        View.from_json(hand.view(0).to_json() | {"passing": "left"})


def test_the_first_releases_rules_keep_their_places():
    assert Rules(False, False, False, True) == rules_of(SUBTRACTS)


@pytest.mark.parametrize("name", RULE_NAMES)
@pytest.mark.parametrize("value", [None, 0, "", "yes"])
def test_a_rule_that_is_neither_true_nor_false_is_refused(name, value):
    with pytest.raises(InvalidInputError, match=name):
        Rules.from_json({name: value})
