from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from hearts import Hand, Rules
from hearts.progression.ranks import RANKS, progress
from hearts.progression.record import Record, after_hand, after_match
from hearts.progression.unlocks import newly_unlocked
from hearts.rules.cards import DECK

TODAY = date(2027, 3, 10)
PLAYED_TODAY = Record(last_hand_day=TODAY)


def played(deal, rules=None):
    hand = Hand(deal, "keep", rules)
    while not hand.is_over:
        hand.play(hand.legal_cards()[0])
    return hand


moon = partial(played, [DECK[13 * suit : 13 * suit + 13] for suit in range(4)])
ordinary = partial(played, [DECK[seat::4] for seat in range(4)])


def test_xp_for_a_hand_a_win_and_the_days_first():
    assert after_hand(PLAYED_TODAY, moon(), 1, TODAY).xp == 10
    assert after_hand(PLAYED_TODAY, moon(), 0, TODAY).xp == 20
    assert after_hand(Record(), moon(), 1, TODAY).xp == 35
    assert after_hand(PLAYED_TODAY, moon(), 0, date(2027, 3, 11)).xp == 45


def test_setting_the_clock_back_earns_no_second_first_hand():
    record = after_hand(PLAYED_TODAY, moon(), 1, date(2027, 3, 9))
    assert after_hand(record, moon(), 1, TODAY).xp == 20


def test_everyone_tied_for_lowest_wins_the_hand():
    hand = ordinary()
    assert hand.scores.count(0) > 1
    for seat, score in enumerate(hand.scores):
        record = after_hand(PLAYED_TODAY, hand, seat, TODAY)
        assert (record.xp, record.clean_hands, record.points) == ((10, 0, score) if score else (20, 1, 0))


@pytest.mark.parametrize("rules", [Rules(), Rules(moon_subtracts=True)])
def test_nobody_has_a_clean_hand_under_a_moon(rules):
    records = [after_hand(Record(), moon(rules), seat, TODAY) for seat in range(4)]
    assert [(each.moons, each.clean_hands, each.queens_dodged) for each in records] == [(1, 0, 0)] + [
        (0, 0, 1)
    ] * 3


def test_ranks():
    assert [rank.xp for rank in RANKS] == [0, 100, 250, 500, 850, 1300, 1900, 2700, 3700, 5000, 6800, 9000]
    assert [progress(xp).rank for xp in (0, 99, 100, 8999)] == [
        "Seedling",
        "Seedling",
        "Sprout",
        "Moon Keeper",
    ]
    assert (progress(260).floor, progress(260).next_xp, progress(260).next_rank) == (250, 500, "Fern")
    assert (progress(20_000).rank_id, progress(20_000).next_xp) == ("heart-of-the-wood", None)


def unlocked(before, after):
    return [unlock.id for unlock in newly_unlocked(before, after)]


@pytest.mark.parametrize(
    ("counter", "goal", "prizes"),
    [
        ("xp", 100, ["sprout"]),
        ("xp", 250, ["clover", "autumn-glade"]),
        ("xp", 850, ["bramble", "frost-hollow"]),
        ("xp", 2700, ["rowan", "blossom-ring"]),
        ("xp", 6800, ["moon-keeper", "starlit-hollow"]),
        ("clean_hands", 5, ["dewdrop"]),
        ("moons", 1, ["moon"]),
    ],
)
def test_each_prize_comes_once_at_its_goal(counter, goal, prizes):
    short, there, past = (replace(Record(), **{counter: goal + more}) for more in (-1, 0, 1))
    assert (unlocked(short, there), unlocked(there, past)) == (prizes, [])


@pytest.mark.parametrize(
    ("wins", "level", "won", "prizes"),
    [
        ({}, "medium", True, ["toadstool"]),
        ({}, "hard", False, []),
        ({}, "hard", True, ["toadstool", "fox"]),
        ({"easy": 1}, "master", True, ["fox"]),
        ({"easy": 5, "medium": 4}, "people", True, ["oak"]),
    ],
)
def test_backs_for_wins(wins, level, won, prizes):
    before = Record(wins=wins)
    assert unlocked(before, after_match(before, level, won)) == prizes
