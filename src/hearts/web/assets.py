"""Static files. Pages link to them under a hash of them all, so a browser keeps each until an upgrade."""

import hashlib
import re
from os import PathLike
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearts.i18n import catalogues

_FOLDER = Path(__file__).parent / "static"
_EDITION = re.compile(r"v[0-9a-f]{10}(?=[/\\])")
_WORDS = re.compile(r"words[/\\](\w+)\.js")
_COMMENT = re.compile(rb"/\*\*?\s.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)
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


def edition_of(*folders: Path) -> str:
    """One name for all the files, as modules and stylesheets reach each other by relative addresses."""
    digest = hashlib.sha256()
    for folder in folders:
        for name in sorted(
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        ):
            digest.update(name.encode() + hashlib.sha256((folder / name).read_bytes()).digest())
    return f"v{digest.hexdigest()[:10]}"


EDITION = edition_of(_FOLDER, catalogues.FOLDER)


def static(path: str) -> str:
    return f"/static/{EDITION}/{path}"


def _without_comments(path: str | PathLike[str]) -> bytes:
    """Comments are a fifth of the weight. Their line breaks stay, so errors name the source's lines."""
    return _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), Path(path).read_bytes())


class Assets(StaticFiles):
    """An address with no edition, or with another release's, gets the present file and is revalidated."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        edition = _EDITION.match(path)
        path = path[edition.end() + 1 :] if edition else path
        if (words := _WORDS.fullmatch(path)) and words[1] in catalogues.FILES:
            response = Response(await run_in_threadpool(catalogues.script, words[1]))
        else:
            response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and path.endswith((".js", ".css")):
            code = await run_in_threadpool(_without_comments, response.path)
            response = Response(code, headers={"etag": response.headers["etag"]})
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
