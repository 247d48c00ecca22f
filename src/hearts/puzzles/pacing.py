"""Which puzzle suits a player, and when one of their own mistakes comes back."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from hearts.puzzles.puzzle import Puzzle

EASIEST, HARDEST = 1, 5
DAY = 24 * 60 * 60

# The level rises after a success and falls after a miss. It settles where two in three are solved.
_STEP_UP, _STEP_DOWN = 0.2, 0.4
_RATING_AT_NOUGHT, _RATING_A_LEVEL = 1000, 250

_RESTS = (10 * 60, 3 * DAY)
"""Seconds until a mistake returns, by its right answers in a row. After the last, it is mastered."""
RUN_TO_MASTER = len(_RESTS)


def level_of(rating: int, results: Iterable[bool]) -> float:
    """The difficulty that suits a player. It starts from the rating and follows the results, oldest first."""
    level = _in_range((rating - _RATING_AT_NOUGHT) / _RATING_A_LEVEL)
    for is_solved in results:
        level = _in_range(level + (_STEP_UP if is_solved else -_STEP_DOWN))
    return level


def least_tried(puzzles: Sequence[Puzzle], tries: Counter[str]) -> list[Puzzle]:
    fewest = min(tries[puzzle.key] for puzzle in puzzles)
    return [puzzle for puzzle in puzzles if tries[puzzle.key] == fewest]


def pick(puzzles: Sequence[Puzzle], tries: Counter[str], level: float, rng: random.Random) -> Puzzle:
    """The least-tried puzzle nearest the level. A fractional level may be rounded either way."""
    fresh, wanted = least_tried(puzzles, tries), level + rng.uniform(-0.5, 0.5)
    nearest = min({puzzle.difficulty or EASIEST for puzzle in fresh}, key=lambda each: abs(each - wanted))
    return rng.choice([puzzle for puzzle in fresh if puzzle.difficulty == nearest])


def rest_after(run: int) -> int | None:
    """The seconds until a mistake is due again, or None if it is mastered."""
    return _RESTS[run] if run < len(_RESTS) else None


def _in_range(level: float) -> float:
    return min(max(level, EASIEST), HARDEST)
