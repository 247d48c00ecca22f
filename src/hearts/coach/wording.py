"""Facts put into the reader's words, at the moment that they are shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hearts.coach.facts import Fact
from hearts.coach.sentences import SENTENCES, SUITS
from hearts.handfile.record import SEAT_NAMES
from hearts.i18n import say
from hearts.i18n.formats import figure, listed
from hearts.rules import Card, InvalidInputError

_TERM = re.compile(r"\[(.+?)]")


def show_review(stored: Mapping[str, Any], names: Sequence[str] | None = None) -> dict[str, Any]:
    """`Review.to_json()`, from what `Review.to_stored()` gave."""
    choices = [show_choice(choice, names) for choice in stored["choices"]]
    return {**stored, "choices": choices, "summary": word(_read(stored, "summary"), names)}


def show_choice(stored: Mapping[str, Any], names: Sequence[str] | None) -> dict[str, Any]:
    worded = {key: word(_read(stored, key), names) for key in ("headline", "reason", "note")}
    return {**stored, **worded, "facts": show_facts(_read(stored, "reason"), names)}


def show_facts(facts: Iterable[Fact], names: Sequence[str] | None) -> list[dict[str, Any]]:
    """Each fact's sentence, its idea, and the `term` that names the idea. Bare figures are no fact."""
    return [
        {"kind": fact.kind, "text": word([fact], names), "idea": fact.idea, "term": _term(fact, names)}
        for fact in facts
        if not fact.kind.endswith(("_figure", "_figures"))
    ]


def word(facts: Iterable[Fact], names: Sequence[str] | None = None) -> str:
    """A sentence for each fact."""
    seats = third_person(names)
    return " ".join(_TERM.sub(r"\1", _template(fact)).format_map(_blanks(fact, seats)) for fact in facts)


def third_person(names: Sequence[str] | None) -> tuple[str, ...]:
    """Names to speak of the seats by. In the coach's sentences, only the reader is "you"."""
    if names is None:
        return SEAT_NAMES
    if isinstance(names, str) or len(names) != 4:
        raise InvalidInputError("Give four names, one for each seat.")
    return tuple(SEAT_NAMES[seat] if name.lower() in ("", "you") else name for seat, name in enumerate(names))


def labels(cards: Iterable[Card]) -> str:
    return listed(card.label for card in cards)


def _read(stored: Mapping[str, Any], key: str) -> list[Fact]:
    return [Fact.from_json(data) for data in stored[key]]


def _term(fact: Fact, names: Sequence[str] | None) -> str | None:
    marked = _TERM.search(_template(fact))
    return marked and marked[1].format_map(_blanks(fact, third_person(names)))


def _template(fact: Fact) -> str:
    """Its blanks are left until its marks are dealt with, as a name may have brackets too."""
    sentence, number = SENTENCES[fact.kind], fact.count or fact.points or 0
    return say(sentence[bool(number)] if isinstance(sentence, tuple) else sentence, number)


def _blanks(fact: Fact, names: Sequence[str]) -> dict[str, str]:
    blanks: dict[str, str] = {}
    for detail, value in vars(fact).items():
        match detail, value:
            case ("kind", _) | (_, None):
                pass
            case _, Card():
                blanks[detail] = value.label
            case _, tuple():
                blanks[detail] = labels(value)
            case _, float():
                blanks[detail] = figure(value, 1)
            case "seat" | "taker", _:
                blanks[detail] = say(names[value])
            case "suit", _:
                blanks["suit"], blanks["suits"] = map(say, SUITS[value])
            case _:
                blanks[detail] = figure(value)
    return blanks
