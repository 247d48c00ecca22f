"""The lesson as events for the table. The referee plays out every answer, so the page needs no rules."""

from collections.abc import Iterator
from functools import cache

from hearts.features.lesson.schemas import LessonReply, LessonStep
from hearts.features.lesson.script import HANDS, Exercise, SetHand
from hearts.game.hand_log import HandLog
from hearts.game.log import Dealt, Moved
from hearts.i18n import reader, say
from hearts.rules import Card
from hearts.rules.cards import parse_cards, parse_deal
from hearts.rules.options import STANDARD

LEARNER = 0


def steps() -> list[LessonStep]:
    return _steps_in(reader.get().code)


@cache
def _steps_in(_language: str) -> list[LessonStep]:
    """The argument only keeps each language's steps apart in the cache."""
    return [step for set_hand in HANDS for step in _steps_of(set_hand)]


def _steps_of(set_hand: SetHand) -> Iterator[LessonStep]:
    dealt = Dealt(set_hand.passing, 1, 0, parse_deal(cards.split() for cards in set_hand.deal))
    played = HandLog(1, dealt, STANDARD, [0, 0, 0, 0], None)
    _play(played, *_cards(set_hand.played))
    shown = played.last_event if set_hand.played else 0
    for exercise in set_hand.exercises:
        _play(played, *_cards(exercise.before))
        yield _step(exercise, played, shown)
        played = _after(exercise, played, _right_answers(exercise, played)[0])
        shown = played.last_event


def _step(exercise: Exercise, played: HandLog, shown: int) -> LessonStep:
    def reply(cards: tuple[Card, ...], correct: bool, words: str) -> LessonReply:
        events = _after(exercise, played, cards).events_after(played.last_event, LEARNER)
        return LessonReply(list(cards), correct, say(words), events)

    view, events = played.hand.view(LEARNER), played.events_after(0, LEARNER)
    legal = view.hand if view.must_pass else view.legal_cards()
    wrong = {card: words for cards, words in exercise.wrong.items() for card in _cards(cards)}
    replies = [reply(cards, True, exercise.praise) for cards in _right_answers(exercise, played)]
    if not view.must_pass:
        replies += [reply((card,), False, words) for card, words in wrong.items()]
    return LessonStep(
        id=exercise.id,
        title=say(exercise.title),
        task=say(exercise.task),
        past=events[:shown],
        events=events[shown:],
        phase="pass" if view.must_pass else "play",
        legal=list(legal),
        refusals={card: say(exercise.illegal) for card in view.hand if card not in legal},
        replies=replies,
        reminders={card: say(words) for card, words in wrong.items()} if view.must_pass else {},
    )


def _right_answers(exercise: Exercise, played: HandLog) -> list[tuple[Card, ...]]:
    right = _cards(exercise.right)
    return [right] if played.hand.to_pass else [(card,) for card in right]


def _after(exercise: Exercise, before: HandLog, answer: tuple[Card, ...]) -> HandLog:
    """The hand once the learner has answered, and the others have finished the pass or the trick."""
    played = before.copy()
    played.add(Moved(LEARNER, answer))
    for seat in played.hand.to_pass:
        played.add(Moved(seat, played.hand.deal[seat][:3]))
    for card in _cards(exercise.after):
        legal = played.hand.legal_cards()
        _play(played, card if card in legal else legal[0])
    return played


def _play(played: HandLog, *cards: Card) -> None:
    for card in cards:
        played.add(Moved(played.waiting_for[0], (card,)))


def _cards(text: str) -> tuple[Card, ...]:
    return parse_cards(text.split())
