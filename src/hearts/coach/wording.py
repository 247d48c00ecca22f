"""Facts put into words, at the moment that they are shown."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from babel import Locale
from babel.lists import format_list

from hearts.coach.english import LOCALE, SENTENCES, SUITS
from hearts.coach.facts import Fact
from hearts.rules import Card, InvalidInputError
from hearts.rules.cards import SUIT_NAMES

SEAT_NAMES = tuple(f"Seat {seat}" for seat in range(4))

_LOCALE = Locale.parse(LOCALE)


def show_review(stored: Mapping[str, Any], names: Sequence[str] | None = None) -> dict[str, Any]:
    """`Review.to_json()`, from what `Review.to_stored()` gave."""
    if "engine" not in stored:
        # The first release stored its reviews already worded.
        return dict(stored)
    return {**stored, "choices": [show_choice(choice, names) for choice in stored["choices"]]}


def show_choice(stored: Mapping[str, Any], names: Sequence[str] | None) -> dict[str, Any]:
    worded = {key: word(map(Fact.from_json, stored[key]), names) for key in ("headline", "reason")}
    return {**stored, **worded}


def word(facts: Iterable[Fact], names: Sequence[str] | None = None) -> str:
    """A sentence for each fact."""
    seats = third_person(names)
    return " ".join(_template(fact).format_map(_blanks(fact, seats)) for fact in facts)


def third_person(names: Sequence[str] | None) -> tuple[str, ...]:
    """Names to speak of the seats by. In the coach's sentences, only the reader is "you"."""
    if names is None:
        return SEAT_NAMES
    if isinstance(names, str) or len(names) != 4:
        raise InvalidInputError("Give four names, one for each seat.")
    return tuple(SEAT_NAMES[seat] if name.lower() in ("", "you") else name for seat, name in enumerate(names))


def labels(cards: Iterable[Card]) -> str:
    return format_list([card.label for card in cards], locale=_LOCALE)


def _template(fact: Fact) -> str:
    forms = SENTENCES[fact.kind]
    if isinstance(forms, str):
        return forms
    number = fact.count or fact.points or 0
    return forms["zero"] if number == 0 and "zero" in forms else forms[_LOCALE.plural_form(number)]


def _blanks(fact: Fact, names: Sequence[str]) -> dict[str, object]:
    blanks: dict[str, object] = {}
    for detail, value in vars(fact).items():
        match detail, value:
            case _, None:
                pass
            case _, Card():
                blanks[detail] = value.label
            case _, tuple():
                blanks[detail] = labels(value)
            case _, float():
                blanks[detail] = f"{value:z.1f}".replace("-", "−")
            case "seat" | "taker", _:
                blanks[detail] = names[value]
            case "suit", _:
                blanks |= {"suit": SUITS[value], "suits": SUIT_NAMES[value]}
            case _:
                blanks[detail] = value
    return blanks
