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


@dataclass(frozen=True)
class Advice:
    """A hint before it is worded."""

    cards: tuple[Card, ...]
    facts: tuple[Fact, ...]
    figures: Fact

    def worded(self, names: Sequence[str] | None) -> Hint:
        return Hint(self.cards, word(self.facts or [self.figures], names), self.facts)


def hint(view: View | Mapping[str, Any], names: Sequence[str] | None = None) -> Hint:
    """Three cards to pass or one to play. The same view always gets the same hint."""
    return advise(as_view(view)).worded(names)


def advise(view: View) -> Advice:
    from hearts.coach.reasons import judge
    from hearts.coach.study import Study

    choice = judge(Study(view)).choice
    return Advice(choice.cards, choice.facts, choice.figures(compare=not choice.loss))
