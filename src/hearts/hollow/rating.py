"""A player's rating: Weng and Lin's Bradley–Terry model, updated by the places in each hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

ANCHORS = {"easy": 800, "medium": 1250, "hard": 1500, "expert": 1750, "master": 2000}
"""Hard is 1500 by definition, and `bench.rating` measures the gaps."""

_NARROW = 150
_LUCK_OF_A_HAND = 600
_DRIFT_A_HAND = 5

# The library's own gamma narrows a rating so slowly that it would follow the last few dozen hands alone.
_MODEL = BradleyTerryFull(beta=_LUCK_OF_A_HAND, tau=_DRIFT_A_HAND, gamma=lambda *_: 1.0)


@dataclass(frozen=True)
class Skill:
    """What is believed of a player: a normal distribution."""

    mean: float = 1500
    deviation: float = 300


@dataclass(frozen=True)
class Rating:
    value: int
    provisional: bool


def shown(skill: Skill) -> Rating:
    return Rating(round(skill.mean), skill.deviation > _NARROW)


def of_level(level: str) -> Skill:
    return Skill(ANCHORS[level], 0)


def after_hand(table: Sequence[Skill], scores: Sequence[int]) -> list[Skill]:
    """Each seat's skill, once it has beaten, tied or lost to each of the others."""
    teams = [[_MODEL.rating(skill.mean, skill.deviation)] for skill in table]
    return [
        Skill(each.mu, each.sigma) for (each,) in _MODEL.rate(teams, ranks=[float(each) for each in scores])
    ]


def forfeit(skill: Skill, opponents: float) -> float:
    """The change for coming last to three players with this mean rating."""
    return after_hand([skill, *[Skill(opponents, 0)] * 3], [1, 0, 0, 0])[0].mean - skill.mean


def levels_around(value: int) -> tuple[str | None, str | None]:
    """The strongest level that a rating has reached, and the next one up."""
    below = [level for level, anchor in ANCHORS.items() if anchor <= value]
    above = [level for level in ANCHORS if level not in below]
    return below[-1] if below else None, above[0] if above else None
