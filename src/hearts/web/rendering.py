"""The templates' environment: what every page can use, and how one is rendered."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from sqlalchemy import Connection

from hearts.bots import LEVELS
from hearts.coach.english import GLOSSARY
from hearts.features.caller import Caller
from hearts.features.profiles import me
from hearts.game.modes import MODES
from hearts.game.starting import TARGETS
from hearts.hollow import rating, record, scores
from hearts.rules.laws import MOON_POINTS
from hearts.rules.options import HOUSE_RULES
from hearts.web.assets import static

Context = dict[str, Any]

_LOCALE = Locale("en", "GB")


def _figure(value: float | None, digits: int = 0) -> str:
    """A number with a true minus sign, or a dash if there is none yet."""
    if value is None:
        return "–"
    pattern = f"#,##0.{'0' * digits}" if digits else "#,##0"
    return format_decimal(value, f"{pattern};−{pattern}", _LOCALE)


def _counted(count: int, **forms: str) -> str:
    """`forms` has the noun for each of the language's plural categories, such as `one` and `other`."""
    return f"{_figure(count)} {forms[_LOCALE.plural_form(count)]}"


def _listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=_LOCALE)


def _day(day: date, pattern: str = "d MMMM") -> str:
    return format_date(day, pattern, _LOCALE)


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    static=static,
    levels=[(level, level.title()) for level in LEVELS],
    GLOSSARY=GLOSSARY,
    HOUSE_RULES=HOUSE_RULES,
    MODES=MODES,
    MOON_POINTS=MOON_POINTS,
    RATING=rating,
    SCORES=scores,
    TARGETS=TARGETS,
    XP=record,
)
_templates.filters.update(figure=_figure, counted=_counted, listed=_listed, day=_day)


def render(request: Request, name: str, status: int = 200, /, **context: Any) -> Response:
    html = _templates.get_template(f"{name}.html").render(request=request, **context)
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

    context["engines"] = [(name, name.capitalize()) for name in caller.services.engines.names]
    context |= await caller.services.database.read(read)
    return render(
        request, template, status, site=caller.site, settings=asdict(context["me"].settings), **context
    )
