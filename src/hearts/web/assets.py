"""Static files. Pages link to them under a hash of them all, so a browser keeps each until an upgrade."""

import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import tinycss2
import tree_sitter_javascript
from starlette.concurrency import run_in_threadpool
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from tree_sitter import Language, Node, Parser

from hearts.i18n import catalogues

_FOLDER = Path(__file__).parent / "static"
_WORDS = re.compile(r"words/(\w+)\.js")
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_SEPARATORS = frozenset([*"(){}[],;:=", "=>", "===", "&&", "||"])
"""Tokens that can't run together with a neighbour."""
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


def strip_script(script: bytes) -> bytes:
    """Drop comments and spare spaces, a fifth of the weight. Line breaks stay, so errors name true lines."""
    pieces: list[bytes] = []
    position, previous = 0, ";"
    for token in _tokens(Parser(_JAVASCRIPT).parse(script).root_node):
        gap = script[position : token.start_byte]
        needs_space = gap and _SEPARATORS.isdisjoint((previous, token.type))
        pieces += (
            b"\n" * gap.count(b"\n") or b" " * bool(needs_space),
            script[token.start_byte : token.end_byte],
        )
        position, previous = token.end_byte, token.type
    return b"".join(pieces) + b"\n" * script.count(b"\n", position)


def _tokens(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.child_count:
            yield from _tokens(child)
        elif child.type != "comment":
            yield child


def strip_stylesheet(sheet: bytes) -> bytes:
    """On one line, as indentation is a twentieth of the weight."""
    text: str = tinycss2.serialize(tinycss2.parse_component_value_list(sheet.decode(), skip_comments=True))
    return b" ".join(filter(None, map(bytes.strip, text.encode().splitlines())))


@lru_cache(maxsize=512)
def _without_comments(file: Path, etag: str) -> bytes:
    """The tag is part of the cache's key, so that an edited file is read again."""
    return (strip_script if file.suffix == ".js" else strip_stylesheet)(file.read_bytes())


class Assets(StaticFiles):
    """An address without the edition, such as the manifest's, is revalidated on each use."""

    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        address = Path(path).as_posix()
        path = address.removeprefix(f"{EDITION}/")
        if (words := _WORDS.fullmatch(path)) and words[1] in catalogues.FILES:
            response = Response(await run_in_threadpool(catalogues.script, words[1]))
        else:
            response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and path.endswith((".js", ".css")):
            etag = response.headers["etag"]
            code = await run_in_threadpool(_without_comments, Path(response.path), etag)
            response = Response(code, headers={"etag": etag})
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
