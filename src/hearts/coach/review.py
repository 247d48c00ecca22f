"""Valuing a seat's choices, each from the view that it had at the time."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hearts.coach.choice import Choice
from hearts.coach.facts import Fact
from hearts.coach.wording import show_review, third_person, word
from hearts.handfile.record import SEAT_NAMES, ReadHand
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
    names: tuple[str, ...] = SEAT_NAMES
    moon: Fact | None = None
    """Who shot the moon, if anyone did."""

    @property
    def mistakes(self) -> list[int]:
        """Where in `choices` the mistakes are, costliest first."""
        found = [index for index, choice in enumerate(self.choices) if choice.mistake]
        return sorted(found, key=lambda index: -self.choices[index].gravity)

    @property
    def lessons(self) -> list[int]:
        """The first three of `mistakes`."""
        return self.mistakes[:_LESSONS]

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
        return word(self._summary(), self.names)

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
        """The lessons are added up apart from the other mistakes, as they are shown apart."""
        if self.moon:
            yield self.moon
        yield Fact("scored", points=self.score)
        if not self.mistakes:
            yield Fact("no_mistakes" if self.choices else "no_choices")
        costs = [self.choices[index].cost for index in self.mistakes]
        lessons, others = costs[:_LESSONS], costs[_LESSONS:]
        if sum(lessons):
            yield Fact("lessons_cost" if len(lessons) > 1 else "lesson_cost", points=sum(lessons))
        if others:
            kind = "others_cost" if len(others) > 1 else "other_cost"
            yield Fact(kind, points=sum(others), total=len(others))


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
    return Review(
        seat, tuple(choices), hand.scores[seat], engine_name(), third_person(names), _moon(hand, seat)
    )


def review_choice(
    view: View | Mapping[str, Any], cards: Iterable[str], names: Sequence[str] | None = None
) -> Choice:
    """Value one pass or play. The view fixes the sampling, so the answer repeats."""
    # Imported on demand, so that reading and writing hands never waits for Numba.
    from hearts.coach.reasons import judge
    from hearts.coach.study import Study

    view, seats = as_view(view), third_person(names)
    return replace(judge(Study(view, check_choice(view, cards))).choice, names=seats)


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


def _moon(hand: Hand, seat: int) -> Fact | None:
    shooter, body = hand.table.shooter, "sun" if hand.scoring.sun else "moon"
    if shooter is None:
        return None
    return Fact(f"you_shot_the_{body}") if shooter == seat else Fact(f"shot_the_{body}", seat=shooter)
