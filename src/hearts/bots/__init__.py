"""Computer players. A bot is given a view and nothing else, so it can't cheat."""

from collections.abc import Sequence
from importlib import import_module

from hearts.bots.base import Bot
from hearts.rules.errors import InvalidInputError, quoted

__all__ = ["LEVELS", "Bot", "create"]

LEVELS = ("easy", "medium", "hard", "expert", "master")
COMPILED_LEVELS = ("expert", "master")


def parse_level(name: object, engines: Sequence[str] = ()) -> str:
    """A level's own name, from any letter case or from `normal`. A server may offer `engines` too."""
    level = name.strip().lower() if isinstance(name, str) else None
    if level == "normal":
        return "medium"
    if level not in (levels := (*LEVELS, *engines)):
        raise InvalidInputError(f"{quoted(name)} is not a level. Choose from {', '.join(levels)}.")
    return level


def create(level: str, seed: int | None = None) -> Bot:
    """A bot of this level. With a seed, the same view always gets the same answer."""
    level = parse_level(level)
    # Imported on demand, so that the plain levels never wait for Numba.
    bot_class: type[Bot] = getattr(import_module(f"hearts.bots.{level}"), level.title())
    return bot_class(seed)
