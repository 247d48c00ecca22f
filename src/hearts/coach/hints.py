"""A hint: Master's choice from the player's own view, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearts.coach.facts import Fact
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
    from hearts.coach.reasons import judge
    from hearts.coach.study import Study

    choice = judge(Study(as_view(view))).choice
    return Hint(
        choice.cards, word(choice.facts or [choice.figures(compare=not choice.loss)], names), choice.facts
    )
