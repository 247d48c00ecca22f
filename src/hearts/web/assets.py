"""Static files. Pages link to them under a hash of them all, so a browser keeps each until an upgrade."""

import hashlib
import re
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearts.i18n import catalogues
from hearts.web import bundles

_FOLDER = Path(__file__).parent / "static"
_SCRIPTS = {path.relative_to(_FOLDER / "js").as_posix() for path in _FOLDER.glob("js/*/*.js")}
_STYLESHEETS = {path.stem: path for path in _FOLDER.glob("css/*.css")}
_IMMUTABLE = "max-age=31536000, immutable"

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
    """One hash for all the files, as modules and stylesheets reach each other by relative addresses."""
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


def _made(path: str, beside: str | None) -> str | bytes | None:
    """What is put together for this address, if it isn't a plain file's."""
    if (words := re.fullmatch(r"words/(\w+)\.js", path)) and words[1] in catalogues.FILES:
        return catalogues.script(words[1])
    if path.startswith("js/") and {path[3:], beside} - {None} <= _SCRIPTS:
        return bundles.script(_FOLDER / "js", path[3:], beside)
    sheets = re.fullmatch(r"css/(.+)\.css", path)
    if sheets and (names := dict.fromkeys(sheets[1].split(","))).keys() <= _STYLESHEETS.keys():
        return bundles.stylesheet(_STYLESHEETS[name] for name in names)
    return None


class Assets(StaticFiles):
    """An address without the edition, such as the manifest's, gives the plain file, to be revalidated."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        address = Path(path).as_posix()
        path, beside = address.removeprefix(f"{EDITION}/"), QueryParams(scope["query_string"]).get("beside")
        made = await run_in_threadpool(_made, path, beside) if path != address else None
        response = Response(made) if made else await super().get_response(path, scope)
        headers = response.headers
        # Headers add to the page's weight with every file, so those that a browser doesn't need are left out.
        del headers["last-modified"], headers["accept-ranges"]
        if path != address:
            headers["cache-control"] = _IMMUTABLE
            del headers["etag"]
        else:
            headers["cache-control"] = "no-cache"
        if media_type := _TYPES.get(Path(path).suffix):
            headers["content-type"] = media_type
        return response
