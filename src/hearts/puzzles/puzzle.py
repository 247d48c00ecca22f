"""One position with its answer, as it is shipped or stored."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from hearts.coach.spot import Spot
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
    accepted: list[list[str]]
    """The right answers, best first."""
    choice: dict[str, Any]
    """The coach's facts and figures, as a review stores them."""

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


def alike_groups(view: View) -> list[list[Cards]]:
    """Every legal choice, grouped with those that play alike."""
    spot, cards = Spot(view), view.hand if view.must_pass else view.legal_cards()
    run = {card: next(other for other in cards if spot.play_alike(card, other)) for card in cards}
    groups: dict[Cards, list[Cards]] = {}
    for choice in combinations(cards, 3 if view.must_pass else 1):
        groups.setdefault(tuple(sorted(run[card] for card in choice)), []).append(choice)
    return list(groups.values())


def with_alike(view: View, choices: Iterable[Cards]) -> list[list[str]]:
    """These choices in their order, each followed by those that play like it."""
    group_of = {choice: group for group in alike_groups(view) for choice in group}
    found = dict.fromkeys(each for choice in choices for each in (choice, *group_of[choice]))
    return [list(choice) for choice in found]
