"""A player's rating: Weng and Lin's Bradley–Terry model, updated by the margin of each hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from openskill.models import BradleyTerryFull

from hearts.rules.laws import MOON_POINTS

ANCHORS = {"easy": 700, "medium": 1200, "hard": 1500, "expert": 1750, "master": 1850}
"""Hard is 1500 by definition, and `bench.rating` measures the gaps."""

_NARROW = 200
_LUCK_OF_A_HAND = 920
"""This makes 100 rating points worth one point a hand."""
_DRIFT_A_HAND = 6

# With OpenSkill's default gamma, a rating would reflect only the last few dozen hands.
_MODEL = BradleyTerryFull(beta=_LUCK_OF_A_HAND, tau=_DRIFT_A_HAND, gamma=lambda *_: 1.0)


@dataclass(frozen=True)
class Skill:
    """The estimate of a player's strength, as a normal distribution."""

    mean: float = 1500
    deviation: float = 400


@dataclass(frozen=True)
class Rating:
    value: int
    provisional: bool


def shown(skill: Skill) -> Rating:
    return Rating(round(skill.mean), skill.deviation > _NARROW)


def of_level(level: str) -> Skill:
    return Skill(ANCHORS[level], 0)


def after_hand(table: Sequence[Skill], scores: Sequence[int], seat: int) -> Skill:
    """A hand is a fraction of a win: a half for an even result, and the whole for a moon.

    Places alone would need four times the hands to tell Expert from Hard, as they make little of a moon.
    """
    others = [each for each in range(4) if each != seat]
    margin = fmean(scores[each] for each in others) - scores[seat]
    share = (1 + margin / MOON_POINTS) / 2
    won, lost = (_after(table[seat], [table[each] for each in others], place) for place in (1, 3))
    # The model's update is linear in the result, and its deviation doesn't depend on it.
    return Skill(share * won.mean + (1 - share) * lost.mean, won.deviation)


def levels_around(value: int) -> tuple[str | None, str | None]:
    """The strongest level that a rating has reached, and the next one up."""
    below = [level for level, anchor in ANCHORS.items() if anchor <= value]
    above = [level for level in ANCHORS if level not in below]
    return below[-1] if below else None, above[0] if above else None


def _after(own: Skill, others: Sequence[Skill], place: int) -> Skill:
    """The skill after finishing in this place, with the other three tied for second."""
    teams = [[_MODEL.rating(skill.mean, skill.deviation)] for skill in (own, *others)]
    ((rated,), *_) = _MODEL.rate(teams, ranks=[place, 2, 2, 2])
    return Skill(rated.mu, rated.sigma)
