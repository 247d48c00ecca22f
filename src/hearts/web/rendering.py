"""The templates' environment: what every page can use, and how one is rendered."""

from datetime import date
from pathlib import Path
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

from hearts.bots import LEVELS


def _figure(value: float | None, digits: int = 0) -> str:
    """A number with a true minus sign, or a dash if there is none yet."""
    return "–" if value is None else f"{value:,.{digits}f}".replace("-", "−")


def _day(day: date) -> str:
    return f"{day.day} {day:%B}"


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["levels"] = [(level, level.title()) for level in LEVELS]
_templates.filters.update(figure=_figure, day=_day)


def render(request: Request, name: str, status: int = 200, **context: Any) -> Response:
    html = _templates.get_template(f"{name}.html").render(request=request, **context)
    return HTMLResponse(html, status)
