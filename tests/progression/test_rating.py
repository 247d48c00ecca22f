import random

import pytest

from hearts.bots import LEVELS
from hearts.progression import rating
from hearts.progression.rating import Skill

EVEN = [Skill(), *[rating.of_level("hard")] * 3]


def change(scores, table=EVEN):
    return rating.after_hand(table, scores, 0).mean - table[0].mean


def test_the_change_follows_the_margin():
    results = [[0, 26, 26, 26], [0, 13, 10, 3], [6, 7, 7, 6], [7, 7, 6, 6], [26, 0, 26, 26], [25, 1, 0, 0]]
    changes = [change(scores) for scores in results]
    assert changes == sorted(changes, reverse=True)
    assert 0 < changes[2] == pytest.approx(-changes[3])
    assert changes[0] == pytest.approx(3 * changes[1])
    assert change([26, 0, 0, 0]) < changes[-1]


def test_stronger_opponents_count_for_more():
    changes = [change([0, 13, 10, 3], [Skill(), *[rating.of_level(level)] * 3]) for level in LEVELS]
    assert changes == sorted(changes)


def test_equal_players_trade_points_evenly():
    table = [Skill()] * 4
    assert sum(rating.after_hand(table, [2, 17, 0, 7], seat).mean for seat in range(4)) == pytest.approx(6000)


def test_a_rating_settles_a_hundred_higher_for_each_point_a_hand():
    rng, skill, provisional = random.Random(1), Skill(), 0
    for _ in range(1000):
        own = rng.choice([2, 8])
        skill = rating.after_hand([skill, *EVEN[1:]], [own, *[(26 - own) / 3] * 3], 0)
        provisional += rating.shown(skill).provisional
    assert skill.mean == pytest.approx(1700, abs=40)
    assert provisional == 43


@pytest.mark.parametrize(
    ("value", "levels"), [(100, (None, "easy")), (1500, ("hard", "expert")), (3000, ("master", None))]
)
def test_levels_around(value, levels):
    assert rating.levels_around(value) == levels
