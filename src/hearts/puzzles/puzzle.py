"""One position, as it is shipped or stored."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hearts.rules import Card, View

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Puzzle:
    """Every field is JSON."""

    key: str
    theme: str | None
    difficulty: int | None
    """None for a player's own mistake."""
    position: dict[str, Any]
    """The seat's view."""
    accepted: list[list[str]] = field(default_factory=list)
    """A shipped puzzle's right answers, best first: all that the coach doesn't call mistakes."""
    made: list[str] | None = None
    """The cards of a player's own mistake."""

    @cached_property
    def view(self) -> View:
        return View.from_json(self.position)

    @property
    def is_own(self) -> bool:
        return self.difficulty is None

    def accepts(self, cards: Iterable[str]) -> bool:
        return set(cards) in map(set, self.accepted)


def key_of(view: View) -> str:
    """A hash of the view alone, so it reveals no answer and stays the same if the set is mined again."""
    return hashlib.blake2b(json.dumps(view.fingerprint()).encode(), digest_size=6).hexdigest()
