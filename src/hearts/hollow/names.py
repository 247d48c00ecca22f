"""Players' names."""

import random
import re
import unicodedata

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
        raise InvalidNameError(f"A name can be at most {NAME_LIMIT} characters long.")
    categories = {unicodedata.category(character) for character in name}
    if categories & {"Cc", "Cs"}:
        raise InvalidNameError("A name can't hold control characters.")
    if categories <= {"Cf", "Mn", "Zs"}:
        raise InvalidNameError("A name needs at least one visible character.")
    return name


def woodland_name(rng: random.Random) -> str:
    """A name for someone who hasn't chosen one yet."""
    return f"{rng.choice(_MOODS)} {rng.choice(_CREATURES)}"


def is_woodland_name(name: str) -> bool:
    mood, _, creature = name.partition(" ")
    return mood in _MOODS and creature in _CREATURES
