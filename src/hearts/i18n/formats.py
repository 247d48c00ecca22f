"""Numbers, lists and dates, as the reader's language writes them."""

from collections.abc import Iterable
from datetime import date

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from hearts.i18n import ENGLISH, reader


def locale() -> str:
    code = reader.get().code
    # Of the locales for English, this one puts no comma before a list's "and".
    return "en_GB" if code == ENGLISH.code else code


def figure(value: float | None, digits: int = 0) -> str:
    """A number with a true minus sign, or a dash if there is none yet."""
    if value is None:
        return "–"
    pattern = f"#,##0.{'0' * digits}" if digits else "#,##0"
    return format_decimal(round(value, digits) or 0, f"{pattern};−{pattern}", locale())


def percent(share: float | None) -> str:
    return figure(None) if share is None else format_percent(share, locale=locale())


def listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=locale())


def day(value: date, fields: str = "MMMMd") -> str:
    """`fields` is a CLDR skeleton, whose order and punctuation the locale chooses."""
    return format_skeleton(fields, value, locale=locale())


def full_date(value: date) -> str:
    """English uses the ISO form, since API clients that name no language get English."""
    return value.isoformat() if reader.get() is ENGLISH else day(value, "yMMMMd")
