"""Static files. Pages link to them under a hash of them all, so a browser keeps each until an upgrade."""

import hashlib
import re
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).parent / "static"
_EDITION = re.compile(r"v[0-9a-f]{10}(?=[/\\])")
_FOR_GOOD = "max-age=31536000, immutable"

# Windows takes these from its registry, which is often wrong about them.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def edition_of(folder: Path) -> str:
    """One name for all the files, as modules and stylesheets reach each other by relative addresses."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()):
        digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return f"v{digest.hexdigest()[:10]}"


EDITION = edition_of(_FOLDER)


def static(path: str) -> str:
    return f"/static/{EDITION}/{path}"


class Assets(StaticFiles):
    """An address with no edition, or with another release's, gets the present file and is revalidated."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        edition = _EDITION.match(path)
        response = await super().get_response(path[edition.end() + 1 :] if edition else path, scope)
        headers = response.headers
        # Headers are paid for on every file, so those that a browser has no use for are left out.
        del headers["last-modified"], headers["accept-ranges"]
        if edition and edition[0] == EDITION:
            headers["cache-control"] = _FOR_GOOD
            del headers["etag"]
        else:
            headers["cache-control"] = "no-cache"
        if media_type := _TYPES.get(Path(path).suffix):
            headers["content-type"] = media_type
        return response
