"""One choice with its value, its verdict and its reason."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hearts.coach.facts import Fact
from hearts.coach.wording import show_choice, word
from hearts.handfile.record import SEAT_NAMES
from hearts.rules import Card

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Option

# A smaller loss may be beyond the sampling noise, but it is within what the engine itself gets wrong.
SMALLEST_MISTAKE = 1.0


@dataclass(frozen=True)
class Choice:
    at: int | None
    """How many cards had been played before this choice. None for the pass."""
    chosen: "Option"
    options: tuple["Option", ...]
    """Best first, for this hand alone."""
    facts: tuple[Fact, ...] = ()
    """The facts behind `reason`. Empty when there are only figures."""
    names: tuple[str, ...] = SEAT_NAMES
    for_the_match: "Option | None" = None
    """The option that is right for the match, where that overrules the hand."""
    stake: float = 0.0
    """What a mistake for the match cost, on the scale of `loss`."""
    is_excused: bool = False
    """Whether a second opinion found the choice no worse than the best."""
    note: Fact | None = None
    """Why `best` isn't the hint's choice."""

    @property
    def trick(self) -> int | None:
        return None if self.at is None else self.at // 4 + 1

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.chosen.cards

    @property
    def best(self) -> tuple[Card, ...]:
        return self._best.cards

    @property
    def loss(self) -> float:
        """The points that the best option would have saved, on average."""
        return round(max(self.chosen.loss - self._best.loss, 0.0), 2)

    @property
    def mistake(self) -> bool:
        if self.for_the_match:
            return self.for_the_match != self.chosen
        return is_mistake(self.chosen) and not self.is_excused

    @property
    def gravity(self) -> float:
        """What mistakes are ranked by."""
        return max(self.loss, self.stake)

    @property
    def cost(self) -> int:
        """The whole points that a mistake adds to the seat's own line of the score sheet, on average."""
        is_in_points = self.mistake and not self.for_the_match and not self._misses_a_moon
        return max(round(self.chosen.score - self._best.score), 0) if is_in_points else 0

    @property
    def headline(self) -> str:
        return word([self._headline])

    @property
    def reason(self) -> str:
        return word(self._grounds, self.names)

    @property
    def verdict(self) -> str:
        if self.for_the_match:
            return "match_mistake" if self.mistake else "right_for_the_match"
        if self.mistake:
            return "mistake" if self.cost else "missed_moon" if self._misses_a_moon else "lost_ground"
        if not self.loss:
            return "best"
        return "near_best" if self.chosen.noise < self.chosen.loss < SMALLEST_MISTAKE else "too_close"

    def figures(self, compare: bool = True) -> Fact:
        """The choice's expected score, beside that of the best option with another."""
        first = self.chosen
        rival = next((each for each in self.options if _figure(each) != _figure(first)), None)
        if not compare or rival is None:
            return Fact(f"{self._move}_figure", cards=first.cards, expected=_figure(first))
        if self.mistake and rival.points < first.points:
            first, rival = rival, first
        return Fact(
            f"{self._move}_figures",
            cards=first.cards,
            expected=_figure(first),
            rival=rival.cards,
            rival_expected=_figure(rival),
        )

    def to_json(self) -> dict[str, Any]:
        return show_choice(self.to_stored(), self.names)

    def to_stored(self) -> dict[str, Any]:
        return {
            "at": self.at,
            "trick": self.trick,
            "cards": list(self.cards),
            "best": list(self.best),
            "loss": self.loss,
            "cost": self.cost,
            "mistake": self.mistake,
            "verdict": self.verdict,
            "headline": [self._headline.to_json()],
            "reason": [fact.to_json() for fact in self._grounds],
            "note": [self.note.to_json()] if self.note else [],
            "options": [
                {
                    "cards": list(each.cards),
                    **{name: round(getattr(each, name), 2) for name in ("points", "loss", "score", "moon")},
                }
                for each in self.options
            ],
        }

    @property
    def _best(self) -> "Option":
        return self.for_the_match or (self.options[0] if round(self.chosen.loss, 2) else self.chosen)

    @property
    def _misses_a_moon(self) -> bool:
        """Then most of the loss is the 26 that the others don't score, which no figure of one's own shows."""
        return (
            self._best.moon - self.chosen.moon >= 0.1 and self.chosen.score - self._best.score < self.loss / 2
        )

    @property
    def _move(self) -> str:
        return "pass" if self.at is None else "play"

    @property
    def _headline(self) -> Fact:
        return Fact(
            f"{self._move}_{self.verdict}", trick=self.trick, cards=self.cards, points=self.cost or None
        )

    @property
    def _grounds(self) -> tuple[Fact, ...]:
        return self.facts or (self.figures(),)


def is_mistake(option: "Option") -> bool:
    return option.loss >= SMALLEST_MISTAKE and option.loss > option.noise


def _figure(option: "Option") -> float:
    return round(float(option.score), 1)
