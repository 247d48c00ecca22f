"""Why not this one? The answer for any choice that a view allows, with a line to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from hearts.coach.facts import Fact
from hearts.coach.review import study
from hearts.coach.wording import third_person, word
from hearts.rules import Hand, View

# A coach that speaks at every point lost is soon switched off.
_WORTH_SPEAKING_UP = 3.0


def ask(
    view: View, cards: Iterable[str], names: Sequence[str] | None, real: Hand | None = None
) -> dict[str, Any]:
    """The choice as a review gives it, as JSON. `real` is the finished hand, and bears only on `show`."""
    looked = study(view, cards)
    choice = replace(looked.choice(), names=third_person(names))
    pair = (choice.best, choice.cards) if choice.mistake or choice.loss else (choice.cards, looked.rival)
    show = None
    if pair[1] and not view.table.is_settled:
        from hearts.coach.lines import lines

        show = lines(looked.contrast(pair[0], pair[1]), looked.match_prefers(pair[0], pair[1]), real)
        show["caption"] = word(show["caption"], names)
    return {
        "choice": choice.to_json(),
        "answer": word([Fact(f"would_{choice.verdict}", points=choice.cost or None)]),
        "costly": choice.mistake and choice.gravity >= _WORTH_SPEAKING_UP,
        "show": show,
    }
