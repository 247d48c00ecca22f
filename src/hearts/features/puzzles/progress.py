"""How a player is getting on with puzzles."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection

from hearts.features.progress.queries import rating_of
from hearts.features.puzzles import queries
from hearts.features.puzzles.schemas import PuzzleProgress, ThemeRecord
from hearts.puzzles import library, pacing
from hearts.puzzles.themes import THEMES

_RESULTS_REMEMBERED = 60


def summary(tx: Connection, profile_id: int, now: float) -> PuzzleProgress:
    # Puzzles that an earlier release shipped count too, though they have no theme now.
    results = queries.results(tx, profile_id)
    tried, solved, total = map(_by_theme, (results, filter(results.get, results), library.shipped()))
    mistakes, due = queries.open_mistakes(tx, profile_id), queries.open_mistakes(tx, profile_id, now)
    return PuzzleProgress(
        tried=len(results),
        solved=sum(results.values()),
        streak=queries.streak(tx, profile_id),
        level=round(level(tx, profile_id)),
        mistakes_due=due,
        mistakes_waiting=mistakes - due,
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
