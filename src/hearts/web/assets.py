"""Serving the static files, and the bundles that are made of them."""

import re
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearts.i18n import catalogues
from hearts.web import bundles
from hearts.web.fingerprint import FINGERPRINT, FOLDER

_SCRIPTS = {path.relative_to(FOLDER / "js").as_posix() for path in FOLDER.glob("js/*/*.js")}
_STYLESHEETS = {path.stem: path for path in FOLDER.glob("css/*.css")}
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


def bundled(path: str, beside: str | None) -> str | bytes | None:
    """What is put together for this address, if it isn't a plain file's."""
    if (words := re.fullmatch(r"words/(\w+)\.js", path)) and words[1] in catalogues.FILES:
        return catalogues.script(words[1])
    if path.startswith("js/") and {path[3:], beside} - {None} <= _SCRIPTS:
        return bundles.script(FOLDER / "js", path[3:], beside)
    sheets = re.fullmatch(r"css/(.+)\.css", path)
    if sheets and (names := dict.fromkeys(sheets[1].split(","))).keys() <= _STYLESHEETS.keys():
        return bundles.stylesheet(_STYLESHEETS[name] for name in names)
    return None


class Assets(StaticFiles):
    """An address without the fingerprint, such as the manifest's, gives the plain file, to be revalidated."""

    def __init__(self) -> None:
        super().__init__(directory=FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        address = Path(path).as_posix()
        path = address.removeprefix(f"{FINGERPRINT}/")
        beside = QueryParams(scope["query_string"]).get("beside")
        made = await run_in_threadpool(bundled, path, beside) if path != address else None
        response = Response(made) if made else await super().get_response(path, scope)
        headers = response.headers
        # Headers add to the page's weight with every file, so those that a browser doesn't need are left out.
        del headers["last-modified"], headers["accept-ranges"]
        if path != address:
            headers["cache-control"] = _IMMUTABLE
            del headers["etag"]
        else:
            headers["cache-control"] = "no-cache"
        if path == "js/offline-worker.js":
            headers["service-worker-allowed"] = "/"
        set_type(response, path)
        return response


def set_type(response: Response, path: str) -> None:
    if media_type := _TYPES.get(Path(path).suffix):
        response.headers["content-type"] = media_type
