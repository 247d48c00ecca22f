"""The leaderboards. Each reads the top of an index, and counts along it for one player's place."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, null, select

from hearts.store.schema import profiles, results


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
    return _board(tx, profile_id, size, c.day == day, c.profile_id, c.score, c.finished_at, null())


def best_matches(tx: Connection, profile_id: int, size: int) -> Board:
    c = profiles.c
    return _board(
        tx, profile_id, size, c.best_score.is_not(None), c.id, c.best_score, c.best_at, c.best_level
    )


def _board(
    tx: Connection,
    profile_id: int,
    size: int,
    entered: ColumnElement[bool],
    player: ColumnElement[int],
    score: ColumnElement[int],
    time: ColumnElement[float],
    level: ColumnElement[Any],
) -> Board:
    def count(condition: ColumnElement[bool]) -> int:
        return tx.execute(select(func.count()).where(entered, condition)).scalar_one()

    entries = select(player, score, level).where(entered)
    leaders = tx.execute(entries.order_by(score.desc(), time).limit(size)).all()
    own = tx.execute(entries.where(player == profile_id)).first()
    shown = [*leaders, own] if own and own not in leaders else leaders
    named = select(profiles.c.id, profiles.c.name).where(profiles.c.id.in_([entry[0] for entry in shown]))
    names = {row.id: row.name for row in tx.execute(named)}

    # Counting on each side of the caller's score passes along the index only once.
    pivot = own[1] if own else 0
    ahead, rest = count(score > pivot), count(score <= pivot)
    rows = []
    for entrant, points, played_level in shown:
        you = entrant == profile_id
        better = ahead if you else sum(leader[1] > points for leader in leaders)
        rows.append(Standing(better + 1, names[entrant], points, played_level, you))
    return Board(rows, next((row for row in rows if row.you), None), ahead + rest)
