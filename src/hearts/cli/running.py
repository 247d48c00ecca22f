"""A note in the data folder, by which other commands find the server that is already running."""

import json
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from hearts.rules import InvalidInputError
from hearts.store.files import replacing
from hearts.store.opening import sqlite_file

_NOTE = "server.json"


@dataclass(frozen=True)
class Note:
    url: str
    instance: str
    store: str | None = None
    """As `store_name` gives it. The first release's notes don't say."""
    admin_key: str | None = None

    def connect(self, seconds: float) -> closing[HTTPConnection]:
        return closing(HTTPConnection(urlsplit(self.url).netloc, timeout=seconds))


def store_name(file: Path | None) -> str:
    return str(file.resolve()) if file else "PostgreSQL"


def record(folder: Path, note: Note) -> None:
    # A server on PostgreSQL needs no folder of its own.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(folder / _NOTE) as draft:
            draft.write_text(json.dumps(asdict(note)), encoding="utf-8")


def find(folder: Path) -> Note | None:
    """A note outlives its server, so the server must answer to it."""
    with suppress(OSError, ValueError, LookupError, TypeError, HTTPException):
        note = Note(**json.loads((folder / _NOTE).read_text(encoding="utf-8")))
        with note.connect(seconds=3) as connection:
            connection.request("GET", "/healthz")
            if json.load(connection.getresponse())["instance"] == note.instance:
                return note
    return None


def intended_file(folder: Path, database: str | None) -> Path | None:
    """The SQLite file that a command's options name, unless it is one that the server has left behind."""
    file = sqlite_file(folder, database)
    if file and not database and (note := find(folder)) and note.store not in (None, store_name(file)):
        raise InvalidInputError(
            f"The server at {note.url} keeps its data in {note.store}, not in {file}. "
            "Give this command the same --database."
        )
    return file
