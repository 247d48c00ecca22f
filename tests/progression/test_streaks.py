from datetime import date

import pytest

from hearts.progression.streaks import Streak, streak


@pytest.mark.parametrize(
    ("days", "today", "expected"),
    [
        ("", "2027-01-01", Streak(0, 0)),
        ("2027-01-01", "2027-01-01", Streak(1, 1)),
        ("2027-01-01 2027-01-02", "2027-01-03", Streak(2, 2)),
        ("2027-01-01 2027-01-02", "2027-01-04", Streak(0, 2)),
        ("2027-01-01 2027-01-02 2027-01-04", "2027-01-04", Streak(1, 2)),
        ("2027-01-01 2026-12-31 2026-12-30", "2027-01-01", Streak(3, 3)),
        ("2028-02-28 2028-03-01", "2028-03-01", Streak(1, 1)),
    ],
)
def test_streaks(days, today, expected):
    assert streak(map(date.fromisoformat, days.split()), date.fromisoformat(today)) == expected
