"""Valuing a seat's choices, each from the view that it had at the time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hearts.bots.base import as_view
from hearts.coach.explain import explain
from hearts.coach.words import counted, figure, labels
from hearts.rules import Card, Hand, IllegalMoveError, View
from hearts.rules.cards import parse_cards, to_cards, to_set
from hearts.rules.errors import HandNotOverError
from hearts.rules.view import check_seat

if TYPE_CHECKING:
    from hearts.bots.master import Option

# A smaller loss may be beyond the sampling noise, but it is within what the engine itself gets wrong.
SMALLEST_MISTAKE = 1.0
_LESSONS = 3


@dataclass(frozen=True)
class Choice:
    at: int | None
    """How many cards had been played before this choice. None for the pass."""
    chosen: "Option"
    options: tuple["Option", ...]
    """Best first."""
    fact: str | None

    @property
    def trick(self) -> int | None:
        return None if self.at is None else self.at // 4 + 1

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.chosen.cards

    @property
    def best(self) -> tuple[Card, ...]:
        return self.options[0].cards if self.loss else self.cards

    @property
    def loss(self) -> float:
        """The points that the best option would have saved, on average."""
        return round(self.chosen.loss, 2)

    @property
    def mistake(self) -> bool:
        return is_mistake(self.chosen)

    @property
    def headline(self) -> str:
        what = f"Trick {self.trick}: the" if self.trick else "The pass: giving the"
        if self.mistake:
            verdict = f"cost about {counted(round(self.loss), 'point')}"
        elif not self.loss:
            verdict = "was best"
        elif self.chosen.loss > self.chosen.noise:
            verdict = "was within a point of the best"
        else:
            verdict = "was too close to the best to call"
        return f"{what} {labels(self.cards)} {verdict}."

    @property
    def reason(self) -> str:
        return self.fact or self.figures()

    def figures(self, compare: bool = True) -> str:
        """The choice's value, beside that of the best option with another value."""
        shown = [self.chosen]
        if compare:
            shown += [each for each in self.options if figure(each.points) != figure(self.chosen.points)][:1]
        first, *rest = sorted(shown, key=lambda option: option.points) if self.mistake else shown
        verb = "passing " if self.at is None else ""
        start = f"Expect about {figure(first.points)} points this hand after {verb}the {labels(first.cards)}"
        return (
            start
            + "".join(f", and {figure(each.points)} after the {labels(each.cards)}" for each in rest)
            + "."
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "at": self.at,
            "trick": self.trick,
            "cards": list(self.cards),
            "best": list(self.best),
            "loss": self.loss,
            "mistake": self.mistake,
            "headline": self.headline,
            "reason": self.reason,
            "options": [
                {"cards": list(each.cards), "points": round(each.points, 2), "loss": round(each.loss, 2)}
                for each in self.options
            ],
        }


@dataclass(frozen=True)
class Review:
    seat: int
    choices: tuple[Choice, ...]
    """The pass, and every play for which more than one card was legal."""
    score: int

    @property
    def lessons(self) -> list[int]:
        """Where in `choices` the costliest three mistakes are, costliest first."""
        mistakes = [index for index, choice in enumerate(self.choices) if choice.mistake]
        return sorted(mistakes, key=lambda index: -self.choices[index].loss)[:_LESSONS]

    @property
    def avoidable(self) -> float:
        return round(sum((choice.loss for choice in self.choices if choice.mistake), 0.0), 2)

    @property
    def expected(self) -> float:
        """What the cards were worth with the best first choice."""
        return round(self.choices[0].options[0].points, 2) if self.choices else float(self.score)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "choices": [choice.to_json() for choice in self.choices],
            "lessons": self.lessons,
            "avoidable": self.avoidable,
            "expected": self.expected,
            "score": self.score,
        }


def review_hand(
    hand: Hand,
    seat: int,
    names: Sequence[str] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Review one seat's choices in a finished hand. `progress` is told the choices done and their total."""
    check_seat(seat)
    if not hand.is_over:
        raise HandNotOverError("A hand can be reviewed only after its last trick.")
    moves = list(_moves(hand, seat))
    choices = []
    for done, (view, cards) in enumerate(moves):
        if progress:
            progress(done, len(moves))
        choices.append(review_choice(view, cards, names))
    if progress:
        progress(len(moves), len(moves))
    return Review(seat, tuple(choices), hand.scores[seat])


def review_choice(
    view: View | Mapping[str, Any], cards: Iterable[str], names: Sequence[str] | None = None
) -> Choice:
    """Value one pass or play, for this hand alone. The view fixes the sampling, so the answer repeats."""
    # Imported on demand, so that reading and writing hands never waits for Numba.
    from hearts.bots.master import appraise

    view, made = as_view(view), to_cards(to_set(parse_cards(cards)))
    if view.must_pass and (len(made) != 3 or to_set(made) & ~view.held):
        raise IllegalMoveError("A pass is three different cards from the hand.")
    if not view.must_pass and (len(made) != 1 or made[0] not in view.legal_cards()):
        raise IllegalMoveError("A play is one of the view's legal cards.")

    options = tuple(appraise(view, include=made if view.must_pass else ()))
    chosen = next(option for option in options if set(option.cards) == set(made))
    fact = explain(view, options[0].cards, names, made) if is_mistake(chosen) else explain(view, made, names)
    return Choice(None if view.must_pass else len(view.plays), chosen, options, fact)


def is_mistake(option: "Option") -> bool:
    return option.loss >= SMALLEST_MISTAKE and option.loss > option.noise


def _moves(hand: Hand, seat: int) -> Iterator[tuple[View, Sequence[Card]]]:
    """Play the hand again, giving each of the seat's real choices with the view that it was made from."""
    again = Hand(hand.deal, hand.passing, hand.rules)
    if again.to_pass:
        yield again.view(seat), hand.passes[seat]
    for giver in again.to_pass:
        again.pass_cards(giver, hand.passes[giver])
    for player, card in hand.table.plays:
        if player == seat and len(again.legal_cards()) > 1:
            yield again.view(seat), [card]
        again.play(card)
