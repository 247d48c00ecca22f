"""`server.json` in the data folder, by which other commands find the server that is already running."""

import json
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from hearts.rules import InvalidInputError
from hearts.store.files import replacing
from hearts.store.opening import sqlite_file

_NAME = "server.json"


@dataclass(frozen=True)
class RunningServer:
    url: str
    instance: str
    store: str
    """As `store_name` gives it."""
    admin_key: str | None
    """None on PostgreSQL, where `hearts admin` writes to the database itself."""

    def connect(self, seconds: float) -> closing[HTTPConnection]:
        return closing(HTTPConnection(urlsplit(self.url).netloc, timeout=seconds))


def store_name(file: Path | None) -> str:
    return str(file.resolve()) if file else "PostgreSQL"


def write(folder: Path, server: RunningServer) -> None:
    # A server on PostgreSQL must start even if it can't write the folder.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(folder / _NAME) as draft:
            draft.write_text(json.dumps(asdict(server)), encoding="utf-8")


def find(folder: Path) -> RunningServer | None:
    """The file stays after its server stops, so this checks that the same process still answers."""
    with suppress(OSError, ValueError, LookupError, TypeError, HTTPException):
        server = RunningServer(**json.loads((folder / _NAME).read_text(encoding="utf-8")))
        with server.connect(seconds=3) as connection:
            connection.request("GET", "/healthz")
            if json.load(connection.getresponse())["instance"] == server.instance:
                return server
    return None


def intended_file(folder: Path, database: str | None) -> Path | None:
    """The SQLite file that a command's options name. The default is refused if the server uses another."""
    file = sqlite_file(folder, database)
    if file and not database and (server := find(folder)) and server.store != store_name(file):
        raise InvalidInputError(
            f"The server at {server.url} keeps its data in {server.store}, not in {file}. "
            "Give this command the same --database."
        )
    return file
