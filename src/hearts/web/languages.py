"""Which language a request is answered in.

A page follows `?lang=` in its address, the player's setting, or else the browser. Its scripts then name the
page's own language, so the API needs only the request, and answers in English if that names none.
"""

import re
from contextlib import suppress
from functools import lru_cache
from urllib.parse import parse_qs

from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from hearts.features.requests import Visitor, visitor
from hearts.i18n import ENGLISH, Language, catalogues, reader
from hearts.rules import HeartsError
from hearts.store import profiles

_LONGEST_HEADER = 200
# One entry of Accept-Language, such as `es-mx;q=0.8`: its language, and its weight from 0 to 1.
_ENTRY = re.compile(r"([a-z]+)(?:[-_][a-z0-9_-]*)?(?:\s*;\s*q=(0(?:\.[0-9]*)?|1(?:\.0*)?))?")


class Negotiate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # The limit is on whole entries, since half of one could name another language.
            entries = f"{_asked_for(scope)},"[:_LONGEST_HEADER].rpartition(",")[0]
            reader.set(_best(entries))
        await self._app(scope, receive, send)


async def follow_setting(request: Request, caller: Visitor) -> None:
    """A dependency of every page."""
    profile = await caller.services.database.read(lambda tx: profiles.load(tx, caller.profile_id))
    linked = re.split("[-_]", request.query_params.get("lang", "").lower())[0]
    for code in (profile.settings.get("language", "") if profile else "", linked):
        if code in catalogues.codes():
            reader.set(catalogues.language(code))


async def follow_setting_if_possible(request: Request) -> None:
    """For the error page of an unknown address, where no route's dependencies have run."""
    with suppress(HeartsError, SQLAlchemyError):
        await follow_setting(request, await visitor(request))


def _asked_for(scope: Scope) -> str:
    # A script can't set a socket's headers.
    if scope["type"] == "websocket" and (
        named := parse_qs(scope["query_string"].decode("latin-1")).get("language")
    ):
        return str(named[0])
    return next((value for name, value in scope["headers"] if name == b"accept-language"), b"").decode(
        "latin-1"
    )


@lru_cache(maxsize=256)
def _best(header: str) -> Language:
    """The offered language with the most weight, or the first of equals. Malformed entries are skipped."""
    entries = filter(None, (_ENTRY.fullmatch(each.strip()) for each in header.lower().split(",")))
    weighted = [(entry[1], float(entry[2] or 1)) for entry in entries if entry[1] in catalogues.codes()]
    code, _ = max([(ENGLISH.code, 0.0), *weighted], key=lambda each: each[1])
    return catalogues.language(code)
