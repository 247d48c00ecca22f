from dataclasses import replace

import numpy as np
import pytest

from hearts.engine.playout import Results
from hearts.engine.search.goals import Goal, goal_of
from hearts.engine.search.standings import win_chance
from tests.engine.positions import random_hand


def chances(totals, target=100):
    return [win_chance(totals, (0, 0, 0, 0), target, 0, seat) for seat in range(4)]


def worth(totals, *results):
    view = replace(random_hand(0, 0).view(0), totals=totals, target=100)
    return goal_of(view).of_scores(np.array(results)).tolist()


def test_a_finished_match_is_won_or_lost_and_a_tie_plays_on():
    assert chances([40, 41, 70, 100]) == [1, 0, 0, 0]
    assert chances([40, 40, 90, 100]) == pytest.approx([0.5, 0.5, 0, 0], abs=0.01)


def test_the_chances_agree_with_simulated_matches():
    rng = np.random.default_rng(1)
    matches, start = 4000, [30, 42, 55, 70]
    totals, winners = np.tile(start, (matches, 1)), np.full(matches, -1)
    while (winners < 0).any():
        totals += (
            rng.multinomial(13, rng.dirichlet([0.7] * 4, matches))
            + rng.multinomial(1, [0.25] * 4, matches) * 13
        )
        ended = (winners < 0) & (totals.max(axis=1) >= 100)
        winners[ended] = totals.argmin(axis=1)[ended]
    assert chances(start) == pytest.approx(np.bincount(winners, minlength=4) / matches, abs=0.05)


def test_without_totals_only_the_margin_counts():
    assert worth(None, (0, 13, 13, 0), (0, 0, 1, 25), (0, 26, 26, 26), (26, 0, 26, 26)) == pytest.approx(
        [26 / 3, 26 / 3, 26, -26 / 3]
    )


def test_the_queen_is_worth_most_on_the_leader():
    on_leader, on_last = worth((40, 30, 60, 70), (0, 18, 4, 4), (0, 4, 4, 18))
    assert on_leader > on_last + 5


def test_taking_the_queen_beats_ending_a_match_that_would_be_lost():
    take_her, end_it = worth((40, 30, 60, 90), (13, 9, 4, 0), (0, 9, 4, 13))
    assert take_her > end_it


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (99, 0, 0, 0), (-(10**6), 10**6, 0, 0), (10**6, 0, 0, 0)])
def test_fewer_points_are_better_even_in_a_decided_match(totals):
    few, many = worth(totals, (2, 8, 8, 8), (20, 2, 2, 2))
    assert np.isfinite(few)
    assert few > many


def test_no_moon_makes_up_for_losing_the_match():
    lost_with_a_moon, barely_alive = worth((95, 10, 80, 80), (0, 26, 26, 26), (4, 0, 11, 11))
    assert lost_with_a_moon < barely_alive


def test_a_duck_is_free_when_it_wins_the_match_and_never_as_bad_as_losing():
    goal = replace(goal_of(replace(random_hand(0, 0).view(0), totals=(70, 97, 60, 80), target=100)), ducks=1)
    goal = replace(goal, divergence=0)
    scores = np.array([[(0, 3, 23, 0), (26, 0, 0, 0), (0, 26, 0, 0)]])
    won, alive, lost = goal.worth(np.ones(1, int), Results(scores, np.array([[-1, -1, -1]])))[0]
    assert won == goal.of_scores(scores)[0, 0]
    assert lost < alive < goal.of_scores(scores)[0, 1]


def test_a_duck_is_charged_more_only_for_another_seats_moon():
    halving, own_moon, moon = (3, -37, 10, 0), (0, 26, 26, 26), (26, 26, 0, 26)
    results = Results(np.array([[halving, own_moon, moon]]), np.array([[-1, 0, 2]]))
    assert Goal(0, ducks=1).charges(np.ones(1, int), results).tolist() == [[6, 6, 32]]


def test_a_rivals_halving_never_makes_a_live_match_as_bad_as_a_lost_one():
    goal = Goal(0, totals=(490, 480, 498, 499), target=500)
    alive, lost = goal.of_scores(np.array([(8, -230, -248, -249), (25, 1, 0, 0)]))
    assert alive > lost
