"""Runs of days on which the Daily Deal was finished."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Streak:
    current: int
    best: int


def streak(days: Iterable[date], today: date) -> Streak:
    """A run that ended yesterday is still current, as today's deal can yet extend it."""
    run_ending: dict[date, int] = {}
    for day in sorted(days):
        run_ending[day] = run_ending.get(day - ONE_DAY, 0) + 1
    current = run_ending.get(today) or run_ending.get(today - ONE_DAY, 0)
    return Streak(current, max(run_ending.values(), default=0))
