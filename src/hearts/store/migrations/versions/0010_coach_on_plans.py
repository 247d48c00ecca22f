"""The coach explains by plans, and has none of its old kinds of fact.

Reviews are a cache, so they are emptied, to be made again when they are wanted. Their totals stay, for the
player's chart. A kept mistake keeps its position, its cards and its schedule, and is judged afresh.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_PLANS = {
    "ducking": "duck",
    "exits": "keep_exit",
    "stopping": "stop_moon",
    "shooting": "shoot_moon",
    "match": "play_the_score",
}


def upgrade() -> None:
    tx = op.get_bind()
    tx.execute(sa.table("reviews", sa.column("review", sa.JSON)).update().values(review=sa.JSON.NULL))
    with op.batch_alter_table("reviews") as table:
        table.drop_column("engine")
    mistakes = sa.table(
        "mistakes", *map(sa.column, ("profile_id", "key", "theme")), sa.column("puzzle", sa.JSON)
    )
    for key in tx.execute(sa.select(*mistakes.c["profile_id", "key"])).mappings().all():
        old = tx.execute(sa.select(mistakes.c.puzzle).filter_by(**key)).scalar_one()
        theme = _PLANS.get(old["theme"])
        kept = {name: old[name] for name in ("key", "difficulty", "position")}
        puzzle: dict[str, object] = kept | {"theme": theme, "accepted": [], "made": old["choice"]["cards"]}
        tx.execute(mistakes.update().filter_by(**key).values(theme=theme, puzzle=puzzle))
