"""`hearts backup`: a checked copy of the SQLite database."""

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
    from hearts.cli import running
    from hearts.store.backup import back_up
    from hearts.store.opening import data_folder

    source = running.intended_file(data_folder(data), database)
    if source is None:
        raise InvalidInputError("This command copies SQLite. Back up PostgreSQL with pg_dump.")
    profiles, games = back_up(source, file.expanduser())
    print(f"Backed up {source} to {file}. Profiles: {profiles:,}. Games: {games:,}.")
