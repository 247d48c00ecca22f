"""The first release's reviews, which held English sentences, become facts like any other.

Their cards, figures and verdicts stay. A reason can't be turned back into facts, so it becomes the better
card and its figure. They count as another engine's, so the page offers to make each again.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_VERDICTS = {"was best": "best", "was within a point": "near_best", "was too close": "too_close"}
_KEY = ("game_id", "hand_number", "seat")


def upgrade() -> None:
    tx = op.get_bind()
    reviews = sa.table("reviews", *map(sa.column, (*_KEY, "engine")), sa.column("review", sa.JSON))
    for key in tx.execute(sa.select(*reviews.c[_KEY]).where(reviews.c.engine.is_(None))).mappings().all():
        worded = tx.scalar(sa.select(reviews.c.review).filter_by(**key))
        # One that was emptied when a name changed is made again when it is next opened.
        tx.execute(reviews.update().filter_by(**key).values(review=_review(worded) if worded else None))
    with op.batch_alter_table("reviews") as table:
        table.drop_column("engine")


def _review(worded: dict[str, Any]) -> dict[str, Any]:
    choices = [_choice(each) for each in worded["choices"]]
    found = [index for index, each in enumerate(choices) if each["mistake"]]
    mistakes = sorted(found, key=lambda index: -choices[index]["loss"])
    summary = [{"kind": "scored", "points": worded["score"]}, *[{"kind": "no_mistakes"}] * (not mistakes)]
    cost = sum(each["cost"] for each in choices)
    return worded | {
        "choices": choices,
        "mistakes": mistakes,
        "cost": cost,
        "summary": summary,
        "engine": "master-first-release",
    }


def _choice(worded: dict[str, Any]) -> dict[str, Any]:
    move, best, is_mistake = "pass" if worded["at"] is None else "play", worded["best"], worded["mistake"]
    verdict = next((name for words, name in _VERDICTS.items() if words in worded["headline"]), "mistake")
    cost = round(worded["loss"]) if is_mistake else 0
    headline = {"kind": f"{move}_{verdict}", "cards": worded["cards"], "trick": worded["trick"]}
    better = (
        {"kind": "pass_instead", "cards": best} if move == "pass" else {"kind": "is_better", "card": best[0]}
    )
    points = next(each["points"] for each in worded["options"] if each["cards"] == best)
    figure = {"kind": f"{move}_figure", "cards": best, "expected": round(float(points), 1)}
    return worded | {
        "cost": cost,
        "verdict": verdict,
        "headline": [headline | {"points": cost or None}],
        "reason": [better, figure] if is_mistake else [figure],
        "note": [],
        # That release showed `points` as the score, and kept no chance of a moon.
        "options": [each | {"score": each["points"], "moon": 0.0} for each in worded["options"]],
    }
