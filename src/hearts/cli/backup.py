"""`hearts backup` and `hearts restore`: checked copies of the SQLite database."""

from pathlib import Path
from typing import Annotated

import typer

from hearts.cli.options import Data, DatabaseUrl
from hearts.rules import InvalidInputError


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write or replace.", readable=False)],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database, even while the server runs. A failure leaves FILE as it was."""
    from hearts.store.backup import back_up

    source = _sqlite_file(data, database)
    contents = back_up(source, file.expanduser())
    print(f"Backed up {source} to {file}. {contents}")


def restore(
    file: Annotated[Path, typer.Argument(help="The backup to restore.", readable=False)],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Check a SQLite backup and put it in place, keeping the old database. Stop the server first."""
    from hearts.store.restore import restore

    target = _sqlite_file(data, database)
    contents, kept = restore(file.expanduser(), target)
    print(f"Restored {file} to {target}. {contents}")
    if kept:
        print(f"The old database is kept as {kept}")


def _sqlite_file(data: Path | None, database: str | None) -> Path:
    from hearts.cli import server_file
    from hearts.store.opening import data_folder

    file = server_file.intended_file(data_folder(data), database)
    if file is None:
        raise InvalidInputError("This command is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
    return file
