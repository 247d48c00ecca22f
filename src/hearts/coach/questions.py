"""Why not this one? The answer for any choice that a view allows, with a line to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from hearts.coach.facts import Fact
from hearts.coach.review import check_choice
from hearts.coach.wording import third_person, word
from hearts.rules import Hand, View

# A coach that speaks up at every point lost is soon switched off.
_WORTH_SPEAKING_UP = 3.0


def ask(
    view: View, cards: Iterable[str], names: Sequence[str] | None, real: Hand | None = None
) -> dict[str, Any]:
    """The choice as a review gives it, as JSON. `real` is the finished hand, and bears only on `show`."""
    from hearts.coach.lines import lines
    from hearts.coach.reasons import judge
    from hearts.coach.study import Study

    study = Study(view, check_choice(view, cards))
    choice, pair = judge(study)
    show = pair and lines(study.contrast(*pair), study.match_prefers(*pair), real)
    return {
        "choice": replace(choice, names=third_person(names)).to_json(),
        "answer": word([Fact(f"would_{choice.verdict}", points=choice.cost or None)]),
        "costly": choice.mistake and choice.gravity >= _WORTH_SPEAKING_UP,
        "show": show and show | {"caption": word(show["caption"], names)},
    }
