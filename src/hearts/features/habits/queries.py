"""A profile's recent hands, with their reviews."""

from typing import Any

from sqlalchemy import Connection, and_, or_, select

from hearts.features.reviews.queries import HandKey
from hearts.game.model import Status
from hearts.store.schema import games, hand_results, reviews


def recent_reviews(tx: Connection, profile_id: int, limit: int) -> dict[HandKey, dict[str, Any] | None]:
    """Oldest first, and None where there is none yet. A challenge's hands wait until the attempt is over."""
    same_hand = and_(*(hand_results.c[name] == reviews.c[name] for name in HandKey._fields))
    query = (
        select(*hand_results.c[HandKey._fields], reviews.c.review)
        .join_from(hand_results, games)
        .outerjoin(reviews, same_hand)
        .where(
            hand_results.c.profile_id == profile_id,
            or_(games.c.challenge.is_(None), games.c.status == Status.OVER),
        )
        .order_by(hand_results.c.finished_at.desc(), hand_results.c.hand_number.desc())
        .limit(limit)
    )
    return {HandKey(*key): review for *key, review in tx.execute(query).all()[::-1]}
