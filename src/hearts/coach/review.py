"""Valuing a seat's choices, each from the view that it had at the time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hearts.coach.explain import explain
from hearts.coach.facts import Fact
from hearts.coach.wording import SEAT_NAMES, show_choice, show_review, third_person, word
from hearts.rules import Card, Hand, IllegalMoveError, View
from hearts.rules.cards import parse_cards, to_cards, to_set
from hearts.rules.errors import HandNotOverError
from hearts.rules.table import check_pass
from hearts.rules.view import as_view, check_seat

if TYPE_CHECKING:
    from hearts.engine.search.appraisal import Option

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
    facts: tuple[Fact, ...] = ()
    """The facts behind `reason`. Empty when there are only figures."""
    names: tuple[str, ...] = SEAT_NAMES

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
        return word([self._verdict])

    @property
    def reason(self) -> str:
        return word(self._grounds, self.names)

    def figures(self, compare: bool = True) -> Fact:
        """The choice's value, beside that of the best option with another value."""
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

    @property
    def _move(self) -> str:
        return "pass" if self.at is None else "play"

    @property
    def _verdict(self) -> Fact:
        if self.mistake:
            return Fact(f"{self._move}_mistake", trick=self.trick, cards=self.cards, points=round(self.loss))
        closeness = "near_best" if self.chosen.loss > self.chosen.noise else "too_close"
        return Fact(f"{self._move}_{closeness if self.loss else 'best'}", trick=self.trick, cards=self.cards)

    @property
    def _grounds(self) -> tuple[Fact, ...]:
        return self.facts or (self.figures(),)

    def to_json(self) -> dict[str, Any]:
        return show_choice(self.to_stored(), self.names)

    def to_stored(self) -> dict[str, Any]:
        return {
            "at": self.at,
            "trick": self.trick,
            "cards": list(self.cards),
            "best": list(self.best),
            "loss": self.loss,
            "mistake": self.mistake,
            "headline": [self._verdict.to_json()],
            "reason": [fact.to_json() for fact in self._grounds],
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
    engine: str = ""
    """The version and weights of the engine that valued the choices."""
    names: tuple[str, ...] = SEAT_NAMES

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
        return show_review(self.to_stored(), self.names)

    def to_stored(self) -> dict[str, Any]:
        """As `to_json`, with facts in place of sentences, for `show_review` to word later."""
        return {
            "seat": self.seat,
            "choices": [choice.to_stored() for choice in self.choices],
            "lessons": self.lessons,
            "avoidable": self.avoidable,
            "expected": self.expected,
            "score": self.score,
            "engine": self.engine,
        }


def review_hand(
    hand: Hand,
    seat: int,
    names: Sequence[str] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Review one seat's choices in a finished hand. `progress` is told the choices done and their total."""
    from hearts.engine.search.appraisal import engine_name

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
    return Review(seat, tuple(choices), hand.scores[seat], engine_name(), third_person(names))


def review_choice(
    view: View | Mapping[str, Any], cards: Iterable[str], names: Sequence[str] | None = None
) -> Choice:
    """Value one pass or play, for this hand alone. The view fixes the sampling, so the answer repeats."""
    # Imported on demand, so that reading and writing hands never waits for Numba.
    from hearts.engine.search.appraisal import appraise

    view, made = as_view(view), to_cards(to_set(parse_cards(cards)))
    if view.must_pass:
        check_pass(view.held, made)
    elif len(made) != 1 or made[0] not in view.legal_cards():
        raise IllegalMoveError("A play is one of the view's legal cards.")

    options = tuple(appraise(view, include=made if view.must_pass else ()))
    chosen = next(option for option in options if set(option.cards) == set(made))
    facts = explain(view, options[0].cards, made) if is_mistake(chosen) else explain(view, made)
    return Choice(None if view.must_pass else len(view.plays), chosen, options, facts, third_person(names))


def is_mistake(option: "Option") -> bool:
    return option.loss >= SMALLEST_MISTAKE and option.loss > option.noise


def _figure(option: "Option") -> float:
    return round(float(option.points), 1)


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
