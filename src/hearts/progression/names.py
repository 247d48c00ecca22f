"""Players' names."""

import random
import re
import unicodedata
from functools import lru_cache
from itertools import count

from hearts.i18n import msg
from hearts.rules import InvalidInputError

NAME_LIMIT = 32

_MOODS = ("Bright", "Dappled", "Drowsy", "Gentle", "Merry", "Misty", "Mossy", "Nimble", "Quiet", "Russet")
_CREATURES = ("Badger", "Dormouse", "Finch", "Hare", "Marten", "Mole", "Newt", "Otter", "Robin", "Wren")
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
    """A name for someone who hasn't chosen one yet."""
    return f"{rng.choice(_MOODS)} {rng.choice(_CREATURES)}"


def is_woodland_name(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in _MOODS and creature in _CREATURES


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
