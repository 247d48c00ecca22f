"""Games that are rated or casual, resigning, and the hands of those whose seats went to latecomers.

Every rating stands as it is, and every unfinished game becomes casual.
"""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("rated", "resigned"):
        op.add_column("games", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE games SET rated = TRUE WHERE mode = 'public' AND status = 'over'")
    op.add_column("seats", sa.Column("last_hand", sa.Integer()))
    op.add_column("seats", sa.Column("rated_from", sa.Integer(), nullable=False, server_default="1"))
    _keep_settled_ratings()
    _mark_moves_that_replays_began_with()
    _restore_former_players()


def _keep_settled_ratings() -> None:
    op.execute("CREATE TABLE settled_hands AS SELECT * FROM rated_hands WHERE at IS NOT NULL")
    op.drop_table("rated_hands")
    op.create_table(
        "rated_hands",
        sa.Column("profile_id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("serial", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("resigned", sa.Boolean(), nullable=False),
        sa.Column("change", sa.Double(), nullable=False),
        sa.Column("value", sa.Double(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("profile_id", "serial", name="pk_rated_hands"),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], "fk_rated_hands_profile_id", ondelete="CASCADE"
        ),
    )
    op.execute(
        """
        INSERT INTO rated_hands (profile_id, serial, game_id, hand_number, resigned, change, value, at)
        SELECT profile_id, row_number() OVER (PARTITION BY profile_id ORDER BY at, hand_number, game_id),
            game_id, hand_number, forfeited, change, value, at
        FROM settled_hands
        """
    )
    op.drop_table("settled_hands")
    key = ["profile_id", "game_id", "hand_number"]
    op.create_index("ix_rated_hands_profile_id_game_id_hand_number", "rated_hands", key, unique=True)


def _mark_moves_that_replays_began_with() -> None:
    """A replay's first row was written before its player had moved."""
    tx = op.get_bind()
    replays = "SELECT game_id, entries FROM log JOIN games ON id = game_id WHERE script IS NOT NULL"
    for game, entries in tx.execute(sa.text(f"{replays} AND position = 0")).all():
        tx.execute(
            sa.text("UPDATE log SET entries = :entries WHERE game_id = :game AND position = 0"),
            {"game": game, "entries": re.sub(r" (\d):", r" \1b:", entries)},
        )


def _restore_former_players() -> None:
    """Their rows of `seats` were deleted, but `hand_results` still says which hands they played."""
    tx = op.get_bind()
    op.execute(
        """
        INSERT INTO seats (game_id, seat, profile_id, name, first_hand, last_hand, seen_hands,
            stand_in, abandoned, present_until)
        SELECT game_id, seat - 4 * max(hand_number), profile_id, name, min(hand_number), max(hand_number),
            max(hand_number), TRUE, FALSE, 0
        FROM hand_results AS played JOIN profiles ON id = profile_id
        WHERE NOT EXISTS (
            SELECT 1 FROM seats WHERE game_id = played.game_id AND seat = played.seat
                AND profile_id = played.profile_id AND first_hand <= played.hand_number
        )
        GROUP BY game_id, seat, profile_id, name
        """
    )
    without_results = sa.text(
        """
        SELECT game_id, profile_id, seat, last_hand, sheet, rules, target, updated_at
        FROM seats AS former JOIN games ON id = game_id
        WHERE seat < 0
            AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = id AND profile_id = former.profile_id)
        ORDER BY last_hand
        """
    ).columns(sheet=sa.JSON, rules=sa.JSON)
    latest = {(row.game_id, row.profile_id): row for row in tx.execute(without_results)}
    for row in latest.values():
        totals = _totals(row)
        total = totals[row.seat % 4]
        tx.execute(
            sa.text(
                "INSERT INTO results (game_id, profile_id, total, place, won, finished_at)"
                " VALUES (:game_id, :profile_id, :total, :place, FALSE, :updated_at)"
            ),
            {**row._asdict(), "total": total, "place": 1 + sum(each < total for each in totals)},
        )


def _totals(row: sa.Row[Any]) -> list[int]:
    totals = [0] * 4
    for scores in row.sheet[: row.last_hand]:
        for seat, score in enumerate(scores):
            totals[seat] += score
            if "exact_target" in row.rules and totals[seat] == row.target:
                totals[seat] //= 2
    return totals
