"""Every move's two statements, run on the driver itself. SQLAlchemy's upkeep costs more than they do."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import JSON, Connection, Dialect, Insert, Update
from sqlalchemy.exc import DBAPIError


def execute(tx: Connection, statement: Insert | Update, rows: Sequence[dict[str, Any]]) -> int:
    """For rows of text, numbers and JSON, all with the same keys. Gives how many rows were touched."""
    sql, json_keys = _compiled(statement, tx.dialect, tuple(rows[0]))
    rows = [row | {key: json.dumps(row[key]) for key in json_keys if row[key] is not None} for row in rows]
    cursor, driver_error = tx.connection.cursor(), tx.dialect.loaded_dbapi.Error
    try:
        cursor.executemany(sql, rows) if len(rows) > 1 else cursor.execute(sql, rows[0])
    except driver_error as error:
        raise DBAPIError.instance(sql, None, error, driver_error) from error
    return cursor.rowcount


@lru_cache(maxsize=256)
def _compiled(statement: Insert | Update, dialect: Dialect, keys: tuple[str, ...]) -> tuple[str, list[str]]:
    json_keys = [
        column.key for column in statement.table.c if column.key in keys and isinstance(column.type, JSON)
    ]
    return str(statement.compile(dialect=dialect, column_keys=keys)), json_keys
