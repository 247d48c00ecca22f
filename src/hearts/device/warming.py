"""What a server does at its first requests, and a device does once, before its snapshot."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from hearts.device.app import APP
from hearts.i18n import catalogues
from hearts.puzzles import library
from hearts.web.rendering import templates

_LATE_IMPORTS = ("hearts.bots.expert", "hearts.bots.master", "hearts.coach.study", "hearts.coach.unseen")


def steps() -> Iterator[Callable[[], object]]:
    yield lambda: [import_module(name) for name in _LATE_IMPORTS]
    yield _prepare_routes
    yield _compile_templates
    yield from (partial(catalogues.language, code) for code in catalogues.codes())
    yield library.shipped


def _compile_templates() -> None:
    # The files are written afresh at each start, and would seem to have changed.
    templates.auto_reload = False
    for name in templates.list_templates():
        templates.get_template(name)


def _prepare_routes() -> None:
    """FastAPI prepares a router when it first looks there, and it looks everywhere for an unknown address."""

    async def ignore(*_message: object) -> None:
        pass

    scope = {"type": "http", "method": "GET", "path": "/api/unknown", "query_string": b"", "headers": []}
    # Nothing in it waits, so it needs no event loop.
    with suppress(StopIteration):
        APP(scope, ignore, ignore).send(None)  # type: ignore[arg-type]
