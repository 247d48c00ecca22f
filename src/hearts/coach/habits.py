"""A player's habits: the plans that they keep missing, found in the reviews of their recent hands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

HANDS = 40
"""How many recent hands are looked at."""
MOST_HABITS = 3

FEWEST_HANDS, FEWEST_HANDS_WITH_IT = 8, 3
LEAST_COST, LEAST_COST_A_HAND = 8, 0.25
"""Less than any of these could be bad luck, or the coach's own error."""
_HANDS_FOR_A_TREND = 16

Trend = Literal["better", "same", "worse"]


class Miss(NamedTuple):
    hand: int
    """Which of the reviews it is in."""
    choice: Mapping[str, Any]


@dataclass(frozen=True)
class Habit:
    plan: str
    misses: list[Miss]
    """Costliest first."""
    trend: Trend | None
    """The later half of the hands against the earlier, once there are enough of them."""

    @property
    def cost(self) -> int:
        return sum(miss.choice["cost"] for miss in self.misses)


def habits_in(reviews: Sequence[Mapping[str, Any]]) -> list[Habit]:
    """`reviews` are as they are stored, oldest first. The habits come costliest first."""
    by_plan: dict[str, list[Miss]] = {}
    for hand, review in enumerate(reviews):
        for choice in review["choices"]:
            if choice["mistake"] and choice["plan"]:
                by_plan.setdefault(choice["plan"], []).append(Miss(hand, choice))
    found = [
        Habit(
            plan,
            sorted(misses, key=lambda miss: (-miss.choice["cost"], -miss.hand)),
            _trend(misses, len(reviews)),
        )
        for plan, misses in by_plan.items()
        if len({miss.hand for miss in misses}) >= FEWEST_HANDS_WITH_IT and len(reviews) >= FEWEST_HANDS
    ]
    least = max(LEAST_COST, LEAST_COST_A_HAND * len(reviews))
    return sorted((habit for habit in found if habit.cost >= least), key=lambda habit: -habit.cost)[
        :MOST_HABITS
    ]


def _trend(misses: list[Miss], hands: int) -> Trend | None:
    """A change is called one only if it is beyond 1.5 standard errors of an even split."""
    if hands < _HANDS_FOR_A_TREND:
        return None
    change = sum(miss.hand >= hands - hands // 2 for miss in misses) - sum(
        miss.hand < hands // 2 for miss in misses
    )
    return "same" if abs(change) <= 1.5 * len(misses) ** 0.5 else "worse" if change > 0 else "better"
