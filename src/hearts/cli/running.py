"""A note in the data folder, by which a second `hearts` finds the server that is already running."""

import http.client
import json
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

_NOTE = "server.json"


def record(folder: Path, url: str, instance: str) -> None:
    # A server on PostgreSQL needs no folder of its own.
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / _NOTE).write_text(json.dumps({"url": url, "instance": instance}), encoding="utf-8")


def find(folder: Path) -> str | None:
    """The running server's address. A note outlives its server, so the server must answer to it."""
    with suppress(OSError, ValueError, LookupError, TypeError, http.client.HTTPException):
        note = json.loads((folder / _NOTE).read_text(encoding="utf-8"))
        with closing(http.client.HTTPConnection(urlsplit(note["url"]).netloc, timeout=3)) as connection:
            connection.request("GET", "/healthz")
            if json.load(connection.getresponse())["instance"] == note["instance"]:
                return str(note["url"])
    return None
