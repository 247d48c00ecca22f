"""One player's finished hands and games."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, select

from hearts.hollow.scores import is_standard
from hearts.store.schema import games, hand_results, results, reviews


@dataclass(frozen=True)
class PastGame:
    id: str
    mode: str
    level: str
    target: int | None
    day: date | None
    score: int | None
    total: int
    place: int
    won: bool
    finished_at: float
    hands: int
    house_rules: bool
    assisted: bool
    rated: bool
    resigned: bool


@dataclass(frozen=True)
class PastHand:
    game_id: str
    hand_number: int
    score: int
    avoidable: float | None
    """None until the hand has been reviewed."""


def history(tx: Connection, profile_id: int, limit: int | None, offset: int = 0) -> list[PastGame]:
    """Newest first."""
    query = (
        select(*games.c["id", "mode", "level", "target", "assisted", "rated", "resigned"])
        .add_columns(*results.c["day", "score", "total", "place", "won", "finished_at"])
        .add_columns(games.c.sheet, games.c.rules)
        .join_from(results, games)
        .where(results.c.profile_id == profile_id)
        .order_by(results.c.finished_at.desc())
        .limit(limit)
        .offset(offset)
    )
    return [
        PastGame(
            **dict(zip(row._fields[:-2], row, strict=False)),
            hands=len(row.sheet),
            house_rules=not is_standard(row.target, row.rules),
        )
        for row in tx.execute(query)
    ]


def recent_hands(tx: Connection, profile_id: int, limit: int, *, reviewed: bool = False) -> list[PastHand]:
    """The latest hands, oldest first, as a chart wants them."""
    same_hand = [hand_results.c[name] == reviews.c[name] for name in ("game_id", "hand_number", "seat")]
    query = (
        select(*hand_results.c["game_id", "hand_number", "score"], reviews.c.avoidable)
        .join_from(hand_results, reviews, same_hand[0] & same_hand[1] & same_hand[2], isouter=not reviewed)
        .where(hand_results.c.profile_id == profile_id)
        .order_by(hand_results.c.finished_at.desc(), hand_results.c.hand_number.desc())
        .limit(limit)
    )
    return [PastHand(**row._asdict()) for row in tx.execute(query)][::-1]


def daily_scores(tx: Connection, profile_id: int) -> dict[date, int]:
    query = select(results.c.day, results.c.score).filter_by(profile_id=profile_id)
    return {row.day: row.score for row in tx.execute(query.where(results.c.day.is_not(None)))}
