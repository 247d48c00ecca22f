"""The leaderboards. Leaders come from the top of an index, and places from a tally of players by score.

Counting the players ahead row by row would take longer with every player who joins.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, null, select

from hearts.store.database import insert_if_new
from hearts.store.schema import profiles, results, tallies

BEST = "best"
"""The tally of best match scores. Each day's is named by its date."""


@dataclass(frozen=True)
class Standing:
    place: int
    """Ties share a place."""
    name: str
    score: int
    level: str | None
    you: bool


@dataclass(frozen=True)
class Board:
    rows: list[Standing]
    """The leaders, then the caller's own row if it isn't among them."""
    you: Standing | None
    players: int


def daily(tx: Connection, day: date, profile_id: int, size: int) -> Board:
    c = results.c
    return _board(
        tx, str(day), profile_id, size, c.day == day, (c.profile_id, c.score, null(), c.finished_at)
    )


def best_matches(tx: Connection, profile_id: int, size: int) -> Board:
    c = profiles.c
    return _board(
        tx, BEST, profile_id, size, c.best_score.is_not(None), (c.id, c.best_score, c.best_level, c.best_at)
    )


def enter_daily(tx: Connection, day: date, score: int) -> None:
    _tally(tx, str(day), score, +1)


def enter_match(tx: Connection, profile_id: int, score: int, level: str, now: float) -> None:
    """Keep a match score if it is the locked profile's best."""
    best = _best_score(tx, profile_id)
    if best is not None:
        if score <= best:
            return
        _tally(tx, BEST, best, -1)
    _tally(tx, BEST, score, +1)
    tx.execute(
        profiles.update().filter_by(id=profile_id).values(best_score=score, best_level=level, best_at=now)
    )


def withdraw(tx: Connection, profile_id: int, daily_scores: dict[date, int]) -> None:
    """Take a locked profile out of every tally, before it is deleted."""
    for day, score in sorted(daily_scores.items()):
        _tally(tx, str(day), score, -1)
    if (best := _best_score(tx, profile_id)) is not None:
        _tally(tx, BEST, best, -1)


def _best_score(tx: Connection, profile_id: int) -> int | None:
    return tx.execute(select(profiles.c.best_score).filter_by(id=profile_id)).scalar()


def _tally(tx: Connection, board: str, score: int, change: int) -> None:
    insert_if_new(tx, tallies, board=board, score=score, players=0)
    tx.execute(
        tallies.update().filter_by(board=board, score=score).values(players=tallies.c.players + change)
    )


def _board(
    tx: Connection,
    board: str,
    profile_id: int,
    size: int,
    entered: ColumnElement[bool],
    columns: tuple[ColumnElement[Any], ...],
) -> Board:
    player, score, level, time = columns
    entries = select(player, score, level).where(entered)
    leaders = tx.execute(entries.order_by(score.desc(), time).limit(size)).all()
    own = tx.execute(entries.where(player == profile_id)).first()
    shown = [*leaders, own] if own and own not in leaders else leaders
    named = select(profiles.c.id, profiles.c.name).where(profiles.c.id.in_([entry[0] for entry in shown]))
    names = {row.id: row.name for row in tx.execute(named)}

    places, players = {}, 0
    tally = select(tallies.c.score, tallies.c.players).filter_by(board=board).order_by(tallies.c.score.desc())
    for points, count in tx.execute(tally).all():
        places[points] = players + 1
        players += count
    rows = [
        Standing(places[points], names[entrant], points, played_level, entrant == profile_id)
        for entrant, points, played_level in shown
    ]
    return Board(rows, next((row for row in rows if row.you), None), players)
