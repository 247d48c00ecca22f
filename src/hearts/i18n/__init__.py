"""Text for players. It is English until `say` puts it into the language of whoever is being answered.

This module needs only the standard library, so that the rules can use it. `scripts/translate` collects the
literal arguments of `msg`, `msgn` and `msgc`.
"""

from contextvars import ContextVar
from gettext import NullTranslations
from typing import Any, NamedTuple


class Language(NamedTuple):
    code: str
    translations: NullTranslations


ENGLISH = Language("en", NullTranslations())

reader: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
"""Only the web layer sets it, so the library and the command line stay in English."""


class _Source(NamedTuple):
    text: str
    plural: str | None = None
    context: str | None = None
    number: int | None = None


class Message(str):
    """English text that remembers what it was made from. Joining or slicing it gives plain text."""

    source: _Source
    values: dict[str, Any]


def msg(text: str, /, **values: Any) -> Message:
    """`text` has a `{blank}` for each value. With no values, its blanks are left for `say` to fill."""
    return _message(_Source(text), values)


def msgn(one: str, other: str, number: int | None = None, /, **values: Any) -> Message:
    """A message whose form depends on a number, which may also be left for `say`."""
    return _message(_Source(one, other, number=number), values)


def msgc(context: str, text: str, /, **values: Any) -> Message:
    """For a word that means different things in different places."""
    return _message(_Source(text, context=context), values)


def say(text: str, number: int | None = None, /, **values: Any) -> str:
    """A message in the reader's language, as are the messages among its values. Other text is left alone."""
    if not isinstance(text, Message):
        return text
    source = text.source if number is None else text.source._replace(number=number)
    said = {
        name: say(each) if isinstance(each, Message) else each
        for name, each in (text.values | values).items()
    }
    return _worded(source, said, reader.get())


def _message(source: _Source, values: dict[str, Any]) -> Message:
    made = Message(_worded(source, values, ENGLISH))
    made.source, made.values = source, values
    return made


def _worded(source: _Source, values: dict[str, Any], language: Language) -> str:
    catalogue = language.translations
    if source.plural:
        text = catalogue.ngettext(source.text, source.plural, abs(source.number or 0))
    elif source.context:
        text = catalogue.pgettext(source.context, source.text)
    else:
        text = catalogue.gettext(source.text)
    return text.format_map(values) if values else text
