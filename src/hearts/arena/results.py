"""A contest's results, with their confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, median, stdev
from typing import Any


@dataclass(frozen=True)
class Round:
    """One deal, or one match, played twice with the sides swapped."""

    is_match: bool
    number: int
    deals: int
    hands: int
    lead: int
    """All the points of B's seats, less all those of A's."""
    wins: int
    """Of a match's two playings, how many a seat of A won."""
    seconds: tuple[Sequence[float], Sequence[float]]
    """The time of each unforced choice, for A and for B."""

    @property
    def margin(self) -> float:
        return self.lead / (2 * self.hands)


@dataclass(frozen=True)
class Failure:
    """A round that an engine couldn't finish."""

    message: str
    view: dict[str, Any] | None
    """The view that it was asked about, to try again by hand."""


@dataclass(frozen=True)
class Result:
    """The finished rounds. A figure is None where there are too few of them to give it."""

    names: tuple[str, str]
    seed: int
    rounds: tuple[Round, ...]
    dropped: tuple[Failure, ...] = ()
    stopped: Failure | None = None
    """What ended the contest early, if anything did."""

    @property
    def deals(self) -> int:
        """How many deals the margin rests on."""
        return sum(each.deals for each in self._scored)

    @property
    def margin(self) -> float | None:
        """B's mean score a hand minus A's, so positive means that A is better."""
        hands = sum(each.hands for each in self._scored)
        return sum(each.lead for each in self._scored) / (2 * hands) if hands else None

    @property
    def ci95(self) -> float | None:
        """Half the width of the margin's 95% interval."""
        rounds, margin = self._scored, self.margin
        if margin is None:
            return None
        # Matches differ in length, so each one's departure from the margin is weighted by its hands.
        mean_hands = sum(each.hands for each in rounds) / len(rounds)
        return half_width([(each.margin - margin) * each.hands / mean_hands for each in rounds])

    @property
    def matches(self) -> int:
        return len(self._shares)

    @property
    def win_share(self) -> float | None:
        """The share of matches won by a seat of A. Equal players get a half."""
        return sum(self._shares) / self.matches if self.matches else None

    @property
    def win_ci95(self) -> float | None:
        width = half_width(self._shares)
        # Matches that all end alike show no spread, so the interval is 3/n (the rule of three).
        return None if width is None else min(1.0, width or 3 / self.matches)

    def milliseconds(self, side: int) -> dict[str, float] | None:
        """The median and the 99th percentile of an unforced choice's time, for A (0) or B (1)."""
        times = sorted(seconds for each in self.rounds for seconds in each.seconds[side])
        if not times:
            return None
        p99 = times[math.ceil(0.99 * len(times)) - 1]
        return {"median": 1000 * median(times), "p99": 1000 * p99, "mean": 1000 * sum(times) / len(times)}

    def to_json(self) -> dict[str, Any]:
        return {
            "a": self.names[0],
            "b": self.names[1],
            "seed": self.seed,
            "margin": self.margin,
            "ci95": self.ci95,
            "deals": self.deals,
            "matches": self.matches,
            "win_share": self.win_share,
            "win_ci95": self.win_ci95,
            "ms": {"a": self.milliseconds(0), "b": self.milliseconds(1)},
            "dropped": len(self.dropped),
            "error": self.stopped and self.stopped.message,
            "error_view": self.stopped and self.stopped.view,
        }

    @property
    def _scored(self) -> Sequence[Round]:
        """Single deals if there are any, as players in a match may give up points to win it."""
        return [each for each in self.rounds if not each.is_match] or self.rounds

    @property
    def _shares(self) -> list[float]:
        return [each.wins / 2 for each in self.rounds if each.is_match]


def half_width(samples: Sequence[float]) -> float | None:
    """Half the width of the 95% interval of the samples' mean, by Student's t."""
    freedom = len(samples) - 1
    if freedom < 1:
        return None
    z = NormalDist().inv_cdf(0.975)
    # The standard library has no t distribution. This series is within 1% from four degrees of freedom up.
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    t = {1: 12.706, 2: 4.303, 3: 3.182}.get(freedom, series)
    return t * stdev(samples) / math.sqrt(len(samples))
