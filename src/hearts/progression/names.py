"""Players' names."""

import random
import re
import unicodedata
from functools import cache, lru_cache
from itertools import count, product

from hearts.i18n import catalogues, msg, reader
from hearts.rules import InvalidInputError

NAME_LIMIT = 32

# Translators: A name for someone who hasn't chosen one, such as "Quiet Wren". Any adjective must suit any
# creature, so choose creatures of one gender, even if they are others than these.
_GIVEN_NAME = msg("{mood} {creature}")
_MOODS = msg("Bright, Dappled, Drowsy, Gentle, Merry, Misty, Mossy, Nimble, Quiet, Russet")
_CREATURES = msg("Badger, Dormouse, Finch, Hare, Marten, Mole, Newt, Otter, Robin, Wren")
_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")


class InvalidNameError(InvalidInputError):
    code = "invalid_name"


def clean_name(typed: str) -> str:
    """A name as it was typed, trimmed and on one line. Markup stays: it is always shown as text."""
    name = _BREAKS.sub(" ", typed).strip()
    if len(name) > NAME_LIMIT:
        raise InvalidNameError(msg("A name can be at most {most} characters long.", most=NAME_LIMIT))
    categories = {unicodedata.category(character) for character in name}
    if categories & {"Cc", "Cs"}:
        raise InvalidNameError(msg("A name can't hold control characters."))
    if categories <= {"Cf", "Mn", "Zs"}:
        raise InvalidNameError(msg("A name needs at least one visible character."))
    return name


def woodland_name(rng: random.Random) -> str:
    """A name in the reader's language, for someone who hasn't chosen one yet."""
    return rng.choice(_woodland_names(reader.get().code))


def is_woodland_name(name: str) -> bool:
    return any(name in _woodland_names(code) for code in catalogues.codes())


def in_language(name: str, code: str) -> str:
    """A woodland name's counterpart. A name that someone chose stays as it is."""
    for names in map(_woodland_names, catalogues.codes()):
        if name in names:
            return _woodland_names(code)[names.index(name)]
    return name


@cache
def _woodland_names(code: str) -> list[str]:
    form, moods, creatures = map(
        catalogues.language(code).translations.gettext, (_GIVEN_NAME, _MOODS, _CREATURES)
    )
    pairs = product(moods.split(", "), creatures.split(", "))
    return [form.format(mood=mood, creature=creature) for mood, creature in pairs]


@lru_cache(maxsize=4096)
def told_apart(names: tuple[str, ...], reserved: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The names, with a number after any that reads like an earlier or a reserved one."""
    given, taken, shown = set(map(as_read, names)), set(map(as_read, reserved)), []
    for name in names:
        if as_read(name) in taken:
            numbered = (f"{name[: NAME_LIMIT - 2]} {number}" for number in count(2))
            name = next(each for each in numbered if as_read(each) not in taken | given)
        taken.add(as_read(name))
        shown.append(name)
    return tuple(shown)


def as_read(name: str) -> str:
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
