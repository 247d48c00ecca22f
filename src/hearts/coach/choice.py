"""One choice with its value, its verdict and its reason."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hearts.coach.facts import Fact
from hearts.coach.wording import show_choice, word
from hearts.rules import Card
from hearts.rules.view import SEAT_NAMES

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Option

# A smaller loss may be beyond the sampling noise, but it is within what the engine itself gets wrong.
SMALLEST_MISTAKE = 1.0
SMALLEST_LESSON = 2


@dataclass(frozen=True)
class Choice:
    at: int | None
    """How many cards had been played before this choice. None for the pass."""
    chosen: "Option"
    options: tuple["Option", ...]
    """Best first."""
    facts: tuple[Fact, ...] = ()
    """The facts behind `reason`."""
    names: tuple[str, ...] = SEAT_NAMES
    plan: str | None = None
    """For a mistake, the one that was missed."""
    figures: tuple[Fact, ...] = ()
    """The facts behind `details`."""
    shows: bool = False
    """Whether some deal shows the point, when it is played out."""

    @property
    def trick(self) -> int | None:
        return None if self.at is None else self.at // 4 + 1

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.chosen.cards

    @property
    def best(self) -> tuple[Card, ...]:
        return self.options[0].cards

    @property
    def loss(self) -> float:
        """The points that the best option would have saved, on average."""
        return round(self.chosen.loss, 2)

    @property
    def mistake(self) -> bool:
        return is_mistake(self.chosen)

    @property
    def is_a_lesson(self) -> bool:
        return min(self.cost, self.loss) >= SMALLEST_LESSON

    @property
    def verdict(self) -> str:
        return self._verdict_on(self.chosen)

    @property
    def cost(self) -> int:
        """The points in a mistake's headline."""
        return self._cost_of(self.chosen)

    @property
    def headline(self) -> str:
        return word([self._headline])

    @property
    def reason(self) -> str:
        return word(self.facts, self.names)

    @property
    def details(self) -> str:
        return word(self.figures, self.names)

    def to_json(self) -> dict[str, Any]:
        return show_choice(self.to_stored(), self.names)

    def to_stored(self) -> dict[str, Any]:
        plain = ("at", "trick", "loss", "cost", "mistake", "verdict", "plan", "shows")
        return {
            **{name: getattr(self, name) for name in plain},
            "cards": list(self.cards),
            "best": list(self.best),
            "headline": [self._headline.to_json()],
            "reason": [fact.to_json() for fact in self.facts],
            "details": [fact.to_json() for fact in self.figures],
            "options": [
                {
                    "cards": list(each.cards),
                    "cost": self._cost_of(each),
                    **{name: round(getattr(each, name), 2) for name in ("points", "loss", "score", "moon")},
                }
                for each in self.options
            ],
        }

    def _verdict_on(self, option: "Option") -> str:
        best = self.options[0]
        if not is_mistake(option):
            thriftiest = min(each.hand_loss for each in self.options)
            if option.hand_loss - option.loss - thriftiest >= SMALLEST_MISTAKE:
                return "right_for_the_match"
            if not round(option.loss, 2):
                return "best"
            return "near_best" if option.noise < option.loss < SMALLEST_MISTAKE else "too_close"
        if option.score - best.score >= max(option.loss / 2, 0.5):
            return "mistake"
        if best.moon - option.moon >= 0.05:
            return "missed_moon"
        return (
            "match_mistake"
            if option.hand_loss < option.loss / 3 and not option.risks_a_moon
            else "lost_ground"
        )

    def _cost_of(self, option: "Option") -> int:
        """What a mistake adds to the seat's own score or, if the harm is mostly elsewhere, its loss."""
        if not is_mistake(option):
            return 0
        is_own = self._verdict_on(option) == "mistake"
        return max(round(option.score - self.options[0].score if is_own else option.loss), 1)

    @property
    def _headline(self) -> Fact:
        move = "pass" if self.at is None else "play"
        return Fact(f"{move}_{self.verdict}", trick=self.trick, cards=self.cards, points=self.cost or None)


def is_mistake(option: "Option") -> bool:
    return option.loss >= SMALLEST_MISTAKE and option.loss > option.noise
