import pytest

from hearts.arena import Result, Round
from hearts.arena.results import half_width


def result_of(*rounds):
    return Result(("a", "b"), 0, rounds)


def deal(lead, seconds=()):
    return Round(False, 1, 1, 2, lead, 0, (seconds, ()))


def match(wins, hands=10, lead=0):
    return Round(True, 1, hands // 2, hands, lead, wins, ((), ()))


def test_the_margin_is_the_mean_over_seats_and_its_interval_is_over_deals():
    result = result_of(deal(4), deal(8), deal(24))
    assert (result.margin, result.deals) == (3, 3)
    assert result.ci95 == pytest.approx(4.303 * (7 / 3) ** 0.5)


def test_a_long_match_counts_for_more_hands():
    result = result_of(match(2, hands=10, lead=80), match(1, hands=30, lead=0))
    assert (result.margin, result.deals, result.win_share) == (1, 20, 0.75)


def test_a_clean_sweep_still_has_an_interval():
    assert result_of(*[match(2)] * 30).win_ci95 == 0.1


@pytest.mark.parametrize(("size", "t"), [(6, 2.571), (30, 2.045), (1000, 1.962)])
def test_the_interval_follows_students_t(size, t):
    assert half_width([-1, 1] * (size // 2)) == pytest.approx(t / (size - 1) ** 0.5, rel=0.01)


def test_times_are_given_for_each_side():
    result = result_of(deal(0, [n / 1000 for n in range(1, 201)]))
    assert result.milliseconds(0) == pytest.approx({"median": 100.5, "p99": 198, "mean": 100.5})
    assert result.milliseconds(1) is None


def test_figures_that_cant_be_given_are_null():
    assert result_of().to_json()["margin"] is None
    assert result_of(deal(4)).to_json()["ci95"] is None
