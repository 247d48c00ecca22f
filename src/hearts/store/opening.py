"""Opening a database: find it, check it, and bring its schema up to date."""

import secrets
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from sqlalchemy import URL, Connection, inspect, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from hearts.store import errors, schema
from hearts.store.database import Database
from hearts.store.errors import StoreError
from hearts.store.sqlite import SQLite

MIGRATIONS = Path(__file__).parent / "migrations"
SQLITE_FILE = "hearts.db"


@dataclass(frozen=True)
class Installation:
    """Made on first start, and the same for every server on one database."""

    id: str
    secret: str


def data_folder(given: Path | None) -> Path:
    return given.expanduser() if given else platformdirs.user_data_path("hearts-hollow", appauthor=False)


def sqlite_file(folder: Path, url: str | None) -> Path | None:
    """The file that `open_database` would use, or None for PostgreSQL."""
    place = _locate(folder, url)
    return place if isinstance(place, Path) else None


def open_database(
    folder: Path, url: str | None = None, secret: str | None = None
) -> tuple[Database, Installation]:
    """The database at `url`, or else the SQLite file in `folder`. One that is refused isn't changed.

    A new database takes `secret` in place of a random one.
    """
    return made_ready(_at(_locate(folder, url)), secret)


def open_existing(folder: Path, url: str | None) -> tuple[Database, Installation]:
    """For a command that must neither make a database nor migrate one under an older server."""
    place = _locate(folder, url)
    if isinstance(place, Path):
        errors.require_file(place)
    return made_ready(_at(place), may_migrate=False)


def made_ready(
    database: Database, secret: str | None = None, *, may_migrate: bool = True
) -> tuple[Database, Installation]:
    """Checked and up to date, or else closed."""
    try:
        with database.migrating() as tx:
            _migrate(tx, database.place, may_migrate)
            return database, _installation(tx, secret or secrets.token_hex(32))
    except (DBAPIError, StoreError) as error:
        database.close()
        raise (errors.explain(error, database.place) if isinstance(error, DBAPIError) else error) from None


def _at(place: Path | URL) -> Database:
    return SQLite(place) if isinstance(place, Path) else _postgres(place)


def _locate(folder: Path, address: str | None) -> Path | URL:
    if not address:
        return folder / SQLITE_FILE
    unknown = StoreError(
        "A database address looks like postgresql://user@host/name or sqlite:///path/to/file."
    )
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise unknown from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return Path(str(url.database))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise unknown
    return url


def _postgres(url: URL) -> Database:
    try:
        from hearts.store.postgres import PostgreSQL
    except ImportError:
        raise StoreError(
            "PostgreSQL needs a driver: install Hearts Hollow with its [postgresql] extra."
        ) from None
    return PostgreSQL(url)


def known_revisions() -> list[str]:
    """Oldest first. They are read off the file names, so that an ordinary start needn't import Alembic."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def _migrate(tx: Connection, place: str, may_migrate: bool) -> None:
    known = known_revisions()
    tables = set(inspect(tx).get_table_names())
    found = (
        tx.scalar(text("SELECT version_num FROM alembic_version")) if "alembic_version" in tables else None
    )
    if found is None and not may_migrate:
        raise errors.not_ours(place)
    if found is None and tables:
        raise StoreError(f"The database {place} holds another program's data. Choose an empty one.")
    if found is not None and found not in known:
        raise errors.TooNewError(place)
    if found != known[-1] and not may_migrate:
        raise StoreError(f"The database {place} is from an older Hearts Hollow. Start the new server first.")
    if found != known[-1]:
        upgrade(tx)
    elif missing := set(schema.metadata.tables) - tables:
        raise errors.DamagedError(place, f"the table {min(missing)} is missing")


def upgrade(tx: Connection, revision: str = "head") -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": tx})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, revision)


def _installation(tx: Connection, secret: str) -> Installation:
    table = schema.installation
    # A write that changes nothing, so that a read-only database is found now and not at the first move.
    if not tx.execute(table.update().values(id=table.c.id)).rowcount:
        tx.execute(table.insert().values(id=secrets.token_hex(4), secret=secret))
    return Installation(*tx.execute(select(table)).one())
