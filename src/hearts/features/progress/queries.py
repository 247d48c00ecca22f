"""One player's finished hands and games, and their rating. Only `store/ratings.py` writes a rating."""

from dataclasses import fields
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, select

from hearts.features.progress.schemas import PastGame, PastHand, RatedHand, RatingChange
from hearts.game.model import Status
from hearts.game.modes import MODES
from hearts.progression import rating
from hearts.progression.rating import Rating, Skill
from hearts.progression.scores import daily_score, is_standard, standing
from hearts.rules import Rules
from hearts.store import profiles
from hearts.store.schema import games, hand_results, rated_hands, results, reviews, seats

_UNREWARDED_MODES = [mode for mode, traits in MODES.items() if not traits.earns_xp]


def finished_games(tx: Connection, profile_id: int, limit: int, offset: int) -> list[PastGame]:
    """Those of every mode, newest first."""
    found = history(tx, profile_id, offset + limit) + _unrewarded(tx, profile_id, offset + limit)
    return sorted(found, key=lambda game: game.finished_at, reverse=True)[offset : offset + limit]


def history(tx: Connection, profile_id: int, limit: int | None) -> list[PastGame]:
    """The games that have a stored result, newest first."""
    query = (
        select(*games.c["id", "mode", "level", "target", "assisted", "rated", "resigned"])
        .add_columns(games.c.day, *results.c["score", "total", "place", "won", "finished_at"])
        .add_columns(games.c.sheet, games.c.rules)
        .join_from(results, games)
        .where(results.c.profile_id == profile_id)
        .order_by(results.c.finished_at.desc())
        .limit(limit)
    )
    return [
        PastGame(
            **dict(zip(row._fields[:-2], row, strict=False)),
            hands=len(row.sheet),
            house_rules=not is_standard(row.target, row.rules),
        )
        for row in tx.execute(query)
    ]


def _unrewarded(tx: Connection, profile_id: int, limit: int) -> list[PastGame]:
    """Practices and replays, whose results follow from their sheets. Newest first."""
    # In a finished game, `waiting_since` is when the last card was played.
    query = (
        select(games, seats.c.seat)
        .join_from(games, seats)
        .where(games.c.owner_id == profile_id, seats.c.profile_id == profile_id)
        .where(games.c.mode.in_(_UNREWARDED_MODES), games.c.status == Status.OVER)
        .order_by(games.c.waiting_since.desc(), games.c.id)
        .limit(limit)
    )
    return [_from_sheet(row) for row in tx.execute(query)]


def _from_sheet(row: Row[Any]) -> PastGame:
    totals = [sum(scores) for scores in zip(*row.sheet, strict=True)]
    return PastGame(
        **{field.name: getattr(row, field.name) for field in fields(PastGame) if field.name in row._fields},
        score=daily_score(row.sheet, row.seat).value if row.day else None,
        total=totals[row.seat],
        **standing(totals, row.seat, Rules(**dict.fromkeys(row.rules, True)))._asdict(),
        finished_at=row.waiting_since,
        hands=len(row.sheet),
        house_rules=not is_standard(row.target, row.rules),
    )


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


def rating_of(tx: Connection, profile_id: int) -> int:
    return _rating(tx, profile_id).value


def rated_hands_of(tx: Connection, profile_id: int, limit: int | None) -> list[RatedHand]:
    """Oldest first, as a chart wants them."""
    query = select(rated_hands).filter_by(profile_id=profile_id).order_by(rated_hands.c.serial.desc())
    return [
        RatedHand(row.game_id, row.hand_number, round(row.value), _step(row), row.resigned, row.at)
        for row in tx.execute(query.limit(limit))
    ][::-1]


def rating_change(tx: Connection, profile_id: int, game_id: str) -> RatingChange:
    rows = tx.execute(select(rated_hands).filter_by(profile_id=profile_id, game_id=game_id)).all()
    resigned = sum(row.resigned for row in rows)
    return RatingChange(_rating(tx, profile_id), len(rows), resigned, sum(map(_step, rows)))


def _rating(tx: Connection, profile_id: int) -> Rating:
    profile = profiles.load(tx, profile_id)
    return rating.shown(profile.skill if profile else Skill())


def _step(row: Row[Any]) -> int:
    """Between the rounded values, so that the changes add up to what the player sees."""
    return int(round(row.value) - round(row.value - row.change))
