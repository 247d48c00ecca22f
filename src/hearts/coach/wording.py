"""Facts put into the reader's words, at the moment that they are shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from hearts.coach.facts import SENTENCES, Fact
from hearts.handfile.seats import is_you
from hearts.i18n import Message, msg, msgc, say
from hearts.i18n.formats import figure, listed, percent
from hearts.rules import Card, InvalidInputError
from hearts.rules.view import SEAT_NAMES

_SUITS = (
    (msgc("card of a suit", "club"), msgc("cards of a suit", "clubs")),
    (msgc("card of a suit", "diamond"), msgc("cards of a suit", "diamonds")),
    (msgc("card of a suit", "spade"), msgc("cards of a suit", "spades")),
    (msgc("card of a suit", "heart"), msgc("cards of a suit", "hearts")),
)
# Translators: A name for two partners. It may begin a sentence, or follow a preposition.
_TEAM = msg("Team {name}")
_MODULES = (
    "verdicts details lines plans.level plans.moons plans.scores plans.passing plans.leading plans.following"
)
"""Those that declare sentences, or import the rest that do."""
_TERM = re.compile(r"\[(.+?)]")


def show_review(stored: Mapping[str, Any], names: Sequence[str] | None = None) -> dict[str, Any]:
    """`Review.to_json()`, from `Review.to_stored()`. A seat with no name, or "You", is the reader."""
    choices = [show_choice(choice, names) for choice in stored["choices"]]
    summary = _read(stored, "summary")
    if names is None or is_you(names[stored["seat"]]):
        summary = [
            replace(each, kind=f"you_{each.kind}") if stored["seat"] in (each.side or ()) else each
            for each in summary
        ]
    return {**stored, "choices": choices, "summary": word(summary, names)}


def show_choice(stored: Mapping[str, Any], names: Sequence[str] | None) -> dict[str, Any]:
    worded = {key: word(_read(stored, key), names) for key in ("headline", "reason", "details")}
    return {**stored, **worded, "facts": show_facts(_read(stored, "reason"), names)}


def show_facts(facts: Iterable[Fact], names: Sequence[str] | None) -> list[dict[str, Any]]:
    """Each fact's sentence, its idea, and the `term` that names the idea."""
    return [
        {"kind": fact.kind, "text": word([fact], names), "idea": fact.idea, "term": _term(fact, names)}
        for fact in facts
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
    if "note" in stored:
        raise InvalidInputError("That review was stored by an older coach. Review the hand again.")
    return [Fact.from_json(data) for data in stored[key]]


def _term(fact: Fact, names: Sequence[str] | None) -> str | None:
    marked = _TERM.search(_template(fact))
    return marked and marked[1].format_map(_blanks(fact, third_person(names)))


def _template(fact: Fact) -> str:
    """Its blanks are left until its marks are dealt with, as a name may have brackets too."""
    return say(sentences()[fact.kind], fact.count or fact.points or 0)


@cache
def sentences() -> dict[str, Message]:
    """They are loaded on first use, as the plans need NumPy."""
    for module in _MODULES.split():
        import_module(f"hearts.coach.{module}")
    return SENTENCES


def _blanks(fact: Fact, names: Sequence[str]) -> dict[str, str]:
    blanks: dict[str, str] = {}
    for detail, value in vars(fact).items():
        match detail, value:
            case ("kind" | "idea", _) | (_, None):
                pass
            case _, Card():
                blanks[detail] = value.label
            case "side" | "leader", (seat, *partner):
                blanks[detail] = say(_TEAM, name=say(names[seat])) if partner else say(names[seat])
            case "chance" | "rival_chance", _:
                blanks[detail] = percent(value)
            case _, tuple():
                blanks[detail] = labels(value)
            case _, float():
                blanks[detail] = figure(value, 1)
            case "seat", _:
                blanks[detail] = say(names[value])
            case "suit", _:
                blanks["suit"], blanks["suits"] = map(say, _SUITS[value])
            case _:
                blanks[detail] = figure(value)
    return blanks
