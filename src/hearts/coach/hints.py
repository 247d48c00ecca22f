"""A hint: Master's choice from the player's own view, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearts import bots
from hearts.coach.explain import explain
from hearts.coach.facts import Fact
from hearts.coach.review import review_choice
from hearts.coach.wording import word
from hearts.rules import Card, View
from hearts.rules.view import as_view


@dataclass(frozen=True)
class Hint:
    cards: tuple[Card, ...]
    reason: str
    facts: tuple[Fact, ...] = ()
    """The facts behind `reason`. Empty when there are only figures."""


def hint(view: View | Mapping[str, Any], names: Sequence[str] | None = None) -> Hint:
    """Three cards to pass or one to play. The same view always gets the same hint."""
    view = as_view(view)
    cards = tuple(bots.create("master", seed=0).choose(view))
    if facts := explain(view, cards):
        return Hint(cards, word(facts, names), facts)
    choice = review_choice(view, cards)
    return Hint(cards, word([choice.figures(compare=not choice.loss)]))
