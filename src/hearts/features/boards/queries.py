"""The leaderboards. Leaders come from the top of an index, and places from a tally of players by score.

Counting the players ahead row by row would take longer with every player who joins.
"""

from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, null, select

from hearts.features.boards.schemas import Board, Standing
from hearts.store.credit import BEST
from hearts.store.schema import profiles, results, tallies

SIZE = 20


def daily(tx: Connection, day: date, profile_id: int, size: int = SIZE) -> Board:
    c = results.c
    return _board(
        tx, str(day), profile_id, size, c.day == day, (c.profile_id, c.score, null(), c.finished_at)
    )


def best_matches(tx: Connection, profile_id: int, size: int = SIZE) -> Board:
    """Each player's best solo match under the standard rules."""
    c = profiles.c
    return _board(
        tx, BEST, profile_id, size, c.best_score.is_not(None), (c.id, c.best_score, c.best_level, c.best_at)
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
        Standing(places[points], names[entrant], entrant, points, played_level, entrant == profile_id)
        for entrant, points, played_level in shown
    ]
    return Board(rows, next((row for row in rows if row.you), None), players)
