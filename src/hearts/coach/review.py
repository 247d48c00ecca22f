"""Valuing a seat's choices, each from the view that it had at the time."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hearts.coach.choice import Choice
from hearts.coach.facts import Fact
from hearts.coach.wording import show_review, third_person
from hearts.handfile.record import ReadHand
from hearts.i18n import msg
from hearts.rules import Card, Hand, IllegalMoveError, View
from hearts.rules.cards import parse_cards, to_cards
from hearts.rules.errors import HandNotOverError
from hearts.rules.table import check_pass
from hearts.rules.view import as_view, check_seat

_LESSONS = 3


@dataclass(frozen=True)
class Review:
    seat: int
    choices: tuple[Choice, ...]
    """The pass, and every play for which more than one card was legal, less any that were skipped."""
    score: int
    engine: str = ""
    """The version and weights of the engine that valued the choices."""
    names: tuple[str, ...] | None = None
    moon: Fact | None = None
    """Who shot the moon, if anyone did."""
    side: tuple[int, ...] = ()
    """The seat and its partner, if it has one."""

    @property
    def mistakes(self) -> list[int]:
        """Where in `choices` the mistakes are, costliest first."""
        found = [index for index, choice in enumerate(self.choices) if choice.mistake]
        return sorted(found, key=lambda index: (-self.choices[index].cost, -self.choices[index].loss))

    @property
    def lessons(self) -> list[int]:
        """The first three of `mistakes` that cost two points or more."""
        return [index for index in self.mistakes if self.choices[index].is_a_lesson][:_LESSONS]

    @property
    def avoidable(self) -> float:
        return round(sum((choice.loss for choice in self.choices if choice.mistake), 0.0), 2)

    @property
    def cost(self) -> int:
        """The sum of the points in the mistakes' headlines."""
        return sum(choice.cost for choice in self.choices)

    @property
    def expected(self) -> float:
        """What the cards were worth with the best first choice."""
        return round(self.choices[0].options[0].points, 2) if self.choices else float(self.score)

    @property
    def summary(self) -> str:
        return str(self.to_json()["summary"])

    def to_json(self) -> dict[str, Any]:
        return show_review(self.to_stored(), self.names)

    def to_stored(self) -> dict[str, Any]:
        """As `to_json`, with facts in place of sentences, for `show_review` to word later."""
        return {
            "seat": self.seat,
            "choices": [choice.to_stored() for choice in self.choices],
            "lessons": self.lessons,
            "mistakes": self.mistakes,
            "avoidable": self.avoidable,
            "cost": self.cost,
            "expected": self.expected,
            "score": self.score,
            "summary": [fact.to_json() for fact in self._summary()],
            "engine": self.engine,
        }

    def _summary(self) -> Iterator[Fact]:
        if self.moon:
            yield self.moon
        yield Fact("scored", side=self.side or (self.seat,), points=self.score)
        lessons, others = self.lessons, len(self.mistakes) - len(self.lessons)
        if lessons:
            points = sum(self.choices[index].cost for index in lessons)
            yield Fact("lessons_cost" if len(lessons) > 1 else "lesson_cost", points=points)
        if others:
            yield Fact("other_mistakes" if lessons else "slips", count=others)
        if not self.mistakes:
            yield Fact("no_mistakes" if self.choices else "no_choices")


def review_hand(
    hand: Hand,
    seat: int,
    names: Sequence[str] | None = None,
    progress: Callable[[int, int], None] | None = None,
    *,
    skip: Collection[int | None] = (),
) -> Review:
    """Review one seat's choices in a finished hand.

    `progress` is told the choices done and their total. `skip` holds the `at` of each choice to leave out,
    which is None for the pass. A pass that `read_hand` made up, or whose deal it did, is always left out.
    """
    check_seat(seat)
    third_person(names)
    if not hand.is_over:
        raise HandNotOverError("A hand can be reviewed only after its last trick.")
    moves = list(choices_made(hand, seat, skip=skip))
    choices = []
    for done, (view, cards) in enumerate(moves):
        if progress:
            progress(done, len(moves))
        choices.append(review_choice(view, cards, names))
    if progress:
        progress(len(moves), len(moves))
    side = tuple(hand.rules.side(seat))
    return Review(
        seat,
        tuple(choices),
        hand.scores[seat],
        engine_name(),
        None if names is None else tuple(names),
        _moon(hand),
        side,
    )


def review_choice(
    view: View | Mapping[str, Any], cards: Iterable[str], names: Sequence[str] | None = None
) -> Choice:
    """Value one pass or play. The view fixes the sampling, so the answer repeats."""
    # Imported on demand, so that reading and writing hands never waits for Numba.
    from hearts.coach.study import Study

    view, seats = as_view(view), third_person(names)
    chosen = check_choice(view, cards)
    return replace(Study(view).judge(chosen).choice, names=seats)


def check_choice(view: View, names: Iterable[str]) -> tuple[Card, ...]:
    cards = parse_cards(names)
    if view.must_pass:
        return to_cards(check_pass(view.held, cards))
    if len(cards) != 1 or cards[0] not in view.legal_cards():
        raise IllegalMoveError(msg("A play is one of the view's legal cards."))
    return cards


def engine_name() -> str:
    """What `Review.engine` is for a review made now. It loads the weights, but compiles nothing."""
    from hearts.engine.search import appraisal

    return appraisal.engine_name()


def choices_made(
    hand: Hand, seat: int, *, skip: Collection[int | None] = ()
) -> Iterator[tuple[View, Sequence[Card]]]:
    """Each of the seat's real choices so far whose `at` isn't in `skip`, with the view it was made from."""
    again = Hand(hand.deal, hand.passing, hand.rules)
    is_made_up = isinstance(hand, ReadHand) and seat in hand.made_up
    if hand.passes[seat] and None not in skip and not is_made_up:
        yield again.view(seat, hand.totals, hand.target), hand.passes[seat]
    for giver, cards in enumerate(hand.passes):
        if cards:
            again.pass_cards(giver, cards)
    for at, (player, card) in enumerate(hand.table.plays):
        if player == seat and at not in skip and len(again.legal_cards()) > 1:
            yield again.view(seat, hand.totals, hand.target), [card]
        again.play(card)


def _moon(hand: Hand) -> Fact | None:
    shooter, body = hand.table.shooter, "sun" if hand.scoring.sun else "moon"
    return None if shooter is None else Fact(f"shot_the_{body}", side=tuple(hand.rules.side(shooter)))
