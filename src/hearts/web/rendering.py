"""The templates' environment: what every page can use, and how one is rendered."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from babel import Locale
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from sqlalchemy import Connection

from hearts.coach.plans import PLANS
from hearts.features.caller import Caller
from hearts.features.profiles import me
from hearts.features.requests import site_of
from hearts.features.site import DEVICE_PATH
from hearts.game.creation import TARGETS
from hearts.game.modes import MODES
from hearts.i18n import catalogues, formats, reader, say
from hearts.progression import rating, record, scores
from hearts.progression.wording import LEVEL_NAMES
from hearts.rules.laws import MOON_POINTS
from hearts.rules.options import HOUSE_RULES
from hearts.web.fingerprint import FINGERPRINT

Context = dict[str, Any]


def _level_name(level: str) -> str:
    """Not a filter, since Jinja applies a filter to a constant only once, in its first reader's language."""
    return say(LEVEL_NAMES.get(level, level))


def _readers(method: str) -> Callable[..., str]:
    """Jinja keeps one catalogue for all requests, so each of its questions is passed on to the reader's."""
    return lambda *arguments: getattr(reader.get().translations, method)(*arguments)


def _languages() -> list[tuple[str, str]]:
    """Each under its own name for itself."""
    return [(code, (Locale.parse(code).language_name or code).capitalize()) for code in catalogues.codes()]


templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
templates.policies["ext.i18n.trimmed"] = True
templates.install_gettext_callables(  # type: ignore[attr-defined]
    _readers("gettext"), _readers("ngettext"), newstyle=True, pgettext=_readers("pgettext")
)
templates.globals.update(
    static=lambda path: f"/static/{FINGERPRINT}/{path}",
    languages=_languages,
    level_name=_level_name,
    PLANS=PLANS,
    HOUSE_RULES=HOUSE_RULES,
    LEVEL_NAMES=LEVEL_NAMES,
    MODES=MODES,
    MOON_POINTS=MOON_POINTS,
    RATING=rating,
    SCORES=scores,
    TARGETS=TARGETS,
    XP=record,
)
templates.filters.update(
    say=say, figure=formats.figure, percent=formats.percent, listed=formats.listed, day=formats.day
)


def render(request: Request, name: str, status: int = 200, /, **context: Any) -> Response:
    site = site_of(request)
    context |= {"on_device": site.on_device, "device_folder": site.device_edition and DEVICE_PATH}
    html = templates.get_template(f"{name}.html").render(
        request=request, language=reader.get().code, **context
    )
    return HTMLResponse(html, status)


async def show_page(
    request: Request,
    caller: Caller,
    template: str,
    status: int = 200,
    queries: Callable[[Connection], Context] = lambda _: {},
    **context: Any,
) -> Response:
    """A page with the caller's profile and settings, read in one transaction with its own `queries`."""

    def read(tx: Connection) -> Context:
        found = queries(tx)
        return found if "me" in found else found | {"me": me.show(tx, caller)}

    context["engines"] = [(name, name) for name in caller.services.engines.names]
    context |= await caller.services.database.read(read)
    return render(
        request, template, status, site=caller.site_url, settings=asdict(context["me"].settings), **context
    )
