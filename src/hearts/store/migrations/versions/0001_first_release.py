"""The first release's tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

PROFILE_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "installation",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_installation"),
    )
    op.create_table(
        "profiles",
        sa.Column("id", PROFILE_ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("scene", sa.Text(), nullable=False),
        sa.Column("back", sa.Text(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("code_hash", sa.Text(), nullable=True),
        sa.Column("xp", sa.Integer(), nullable=False),
        sa.Column("hands", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("moons", sa.Integer(), nullable=False),
        sa.Column("clean_hands", sa.Integer(), nullable=False),
        sa.Column("queens_dodged", sa.Integer(), nullable=False),
        sa.Column("last_hand_day", sa.Date(), nullable=True),
        sa.Column("matches", sa.JSON(), nullable=False),
        sa.Column("wins", sa.JSON(), nullable=False),
        sa.Column("best_score", sa.Integer(), nullable=True),
        sa.Column("best_level", sa.Text(), nullable=True),
        sa.Column("best_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_profiles"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_profiles_best_score_best_at", "profiles", ["best_score", "best_at"], unique=False)
    op.create_index("ix_profiles_code_hash", "profiles", ["code_hash"], unique=True)
    op.create_table(
        "tallies",
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("board", "score", name="pk_tallies"),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("profile_id", PROFILE_ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name="fk_devices_profile_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_hash", name="pk_devices"),
    )
    op.create_index("ix_devices_profile_id", "devices", ["profile_id"], unique=False)
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("owner_id", PROFILE_ID, nullable=True),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=True),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("sheet", sa.JSON(), nullable=False),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("holder", sa.Integer(), nullable=True),
        sa.Column("original", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("rematch_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("waiting_since", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["profiles.id"], name="fk_games_owner_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_code", "games", ["code"], unique=True)
    op.create_index("ix_games_owner_id_day", "games", ["owner_id", "day"], unique=True)
    op.create_index("ix_games_status", "games", ["status"], unique=False)
    op.create_table(
        "hand_results",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("profile_id", PROFILE_ID, nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_hand_results_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name="fk_hand_results_profile_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "hand_number", "seat", name="pk_hand_results"),
    )
    op.create_index(
        "ix_hand_results_profile_id_finished_at", "hand_results", ["profile_id", "finished_at"], unique=False
    )
    op.create_table(
        "hands",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("passing", sa.Text(), nullable=False),
        sa.Column("deal", sa.Text(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("first_event", sa.Integer(), nullable=False),
        sa.Column("rewards", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_hands_game_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_hands"),
    )
    op.create_table(
        "results",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("profile_id", PROFILE_ID, nullable=False),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("score", sa.Integer(), nullable=True),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_results_game_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name="fk_results_profile_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "profile_id", name="pk_results"),
    )
    op.create_index(
        "ix_results_day_score_finished_at", "results", ["day", "score", "finished_at"], unique=False
    )
    op.create_index("ix_results_profile_id_day", "results", ["profile_id", "day"], unique=False)
    op.create_index(
        "ix_results_profile_id_finished_at", "results", ["profile_id", "finished_at"], unique=False
    )
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("avoidable", sa.Double(), nullable=False),
        sa.Column("review", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_reviews_game_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "hand_number", "seat", name="pk_reviews"),
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("profile_id", PROFILE_ID, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("stand_in", sa.Boolean(), nullable=False),
        sa.Column("abandoned", sa.Boolean(), nullable=False),
        sa.Column("finishing", sa.Integer(), nullable=True),
        sa.Column("present_until", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_seats_game_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name="fk_seats_profile_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_seats"),
    )
    op.create_index("ix_seats_profile_id", "seats", ["profile_id"], unique=False)
    op.create_table(
        "shares",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("hand_number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("profile_id", PROFILE_ID, nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_shares_game_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["profile_id"], ["profiles.id"], name="fk_shares_profile_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "hand_number", "seat", name="pk_shares"),
    )
    op.create_index("ix_shares_profile_id", "shares", ["profile_id"], unique=False)
    op.create_index("ix_shares_token", "shares", ["token"], unique=True)
