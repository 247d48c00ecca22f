"""A hint from the player's own view, and the answer to "Why not this one?"."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hearts.coach.choice import Choice
from hearts.coach.facts import Fact
from hearts.coach.review import check_choice
from hearts.coach.wording import third_person, word
from hearts.rules import Card, Hand, View
from hearts.rules.view import as_view

# A coach that speaks up at every point lost is soon switched off.
_WORTH_SPEAKING_UP = 3


@dataclass(frozen=True)
class Hint:
    cards: tuple[Card, ...]
    reason: str
    facts: tuple[Fact, ...] = ()
    """The facts behind `reason`."""
    plan: str | None = None
    details: str = ""
    """The figures behind it."""


@dataclass(frozen=True)
class Answer:
    """Before it is worded."""

    choice: Choice
    show: dict[str, Any] | None = None

    def worded(self, names: Sequence[str] | None) -> dict[str, Any]:
        """As JSON, with the choice as a review gives it."""
        choice, show = replace(self.choice, names=third_person(names)), self.show
        if show:
            lines = [line | {"outcome": word([line["outcome"]], names)} for line in show["lines"]]
            show = show | {"caption": word([show["caption"]]), "lines": lines}
        return {
            "choice": choice.to_json(),
            "answer": word([Fact(f"would_{choice.verdict}", points=choice.cost or None)]),
            "costly": min(choice.cost, choice.loss) >= _WORTH_SPEAKING_UP,
            "show": show,
        }


def hint(view: View | Mapping[str, Any], names: Sequence[str] | None = None) -> Hint:
    """Three cards to pass or one to play. The same view always gets the same hint."""
    choice = replace(ask(as_view(view)).choice, names=third_person(names))
    return Hint(choice.cards, choice.reason, choice.facts, choice.plan, choice.details)


def ask(view: View, cards: Iterable[str] | None = None, real: Hand | None = None) -> Answer:
    """About these cards, or else the best. `real` is the finished hand, and bears only on `show`."""
    # Imported on demand, so that reading and writing hands never waits for Numba.
    from hearts.coach.lines import lines
    from hearts.coach.study import Study

    chosen = None if cards is None else check_choice(view, cards)
    study = Study(view)
    choice, comparison, reason = study.judge(chosen or study.best)
    return Answer(choice, lines(comparison, reason, real) if choice.shows and comparison and reason else None)
