"""Why not this one? The answer for any choice that a view allows, with a line to show it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hearts.coach.choice import Choice
from hearts.coach.facts import Fact
from hearts.coach.review import check_choice
from hearts.coach.wording import show_choice, word
from hearts.rules import Hand, View

# A coach that speaks up at every point lost is soon switched off.
_WORTH_SPEAKING_UP = 3.0


@dataclass(frozen=True)
class Answer:
    choice: Choice
    show: dict[str, Any] | None
    """Its caption is facts."""

    def worded(self, names: Sequence[str] | None) -> dict[str, Any]:
        """As JSON, with the choice as a review gives it."""
        choice, show = self.choice, self.show
        return {
            "choice": show_choice(choice.to_stored(), names),
            "answer": word([Fact(f"would_{choice.verdict}", points=choice.cost or None)]),
            "costly": choice.mistake and choice.gravity >= _WORTH_SPEAKING_UP,
            "show": show and show | {"caption": word(show["caption"], names)},
        }


def ask(view: View, cards: Iterable[str], real: Hand | None = None) -> Answer:
    """`real` is the finished hand, and bears only on `show`."""
    from hearts.coach.lines import lines
    from hearts.coach.reasons import judge
    from hearts.coach.study import Study

    study = Study(view, check_choice(view, cards))
    choice, pair = judge(study)
    return Answer(choice, pair and lines(study.contrast(*pair), study.match_prefers(*pair), real))
