"""How a player is getting on with puzzles."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection

from hearts.features.progress.queries import rating_of
from hearts.features.puzzles import queries
from hearts.features.puzzles.schemas import PuzzleProgress, ThemeRecord
from hearts.puzzles import library, pacing
from hearts.puzzles.themes import THEMES, Theme

_RESULTS_REMEMBERED = 60
_SLIPS_FOR_A_WEAKNESS = 3


def summary(tx: Connection, profile_id: int, now: float) -> PuzzleProgress:
    tried, solved, total = map(
        _by_theme, (queries.tries(tx, profile_id), queries.solved(tx, profile_id), library.shipped())
    )
    mistakes, due = queries.open_mistakes(tx, profile_id), queries.open_mistakes(tx, profile_id, now).total()
    return PuzzleProgress(
        tried=tried.total(),
        solved=solved.total(),
        streak=queries.streak(tx, profile_id),
        level=round(level(tx, profile_id)),
        mistakes_due=due,
        mistakes_waiting=mistakes.total() - due,
        weakest=_weakest(tried - solved + mistakes, solved),
        themes=[
            ThemeRecord(**vars(theme.said()), tried=tried[name], solved=solved[name], total=total[name])
            for name, theme in THEMES.items()
        ],
    )


def level(tx: Connection, profile_id: int) -> float:
    results = queries.latest_results(tx, profile_id, _RESULTS_REMEMBERED)
    return pacing.level_of(rating_of(tx, profile_id), results)


def _by_theme(keys: Iterable[str]) -> Counter[str | None]:
    shipped = library.shipped()
    return Counter(shipped[key].theme for key in keys if key in shipped)


def _weakest(slips: Counter[str | None], solved: Counter[str | None]) -> Theme | None:
    """By the share of slips. Each theme starts with a few solved, so that more evidence counts for more."""
    shares = {
        theme.said(): slips[name] / (slips[name] + solved[name] + _SLIPS_FOR_A_WEAKNESS)
        for name, theme in THEMES.items()
        if slips[name] >= _SLIPS_FOR_A_WEAKNESS
    }
    return max(shares, key=shares.__getitem__, default=None)
