"""`hearts review` and `hearts hint`: the coach on a hand file, in the terminal."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts.rules import Card, InvalidInputError, View

if TYPE_CHECKING:
    from hearts.coach import Choice, HandRecord, Review

File = Annotated[Path, typer.Argument(help="A hand file, or - for standard input.", readable=False)]
Seat = Annotated[
    str | None, typer.Option(help="Whose hand it is: a seat, or a name.", show_default="the file's seat")
]
HouseRules = Annotated[
    str | None,
    typer.Option(help="The house rules, as on a Rules line, or standard.", show_default="the file's"),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print it as JSON.")]


def review(file: File, seat: Seat = None, rules: HouseRules = None, as_json: AsJson = False) -> None:
    """Value each choice of a finished hand, from what the player could know at the time."""
    from hearts import coach
    from hearts.cli.progress import progress_bar
    from hearts.handfile.lines import parse_rules

    chosen = None if rules is None else parse_rules(rules)
    record = coach.read_hand(_read(file, coach.FILE_LIMIT + 1), seat=seat, rules=chosen)
    with progress_bar("Reviewing") as progress:
        result = coach.review_hand(record.hand, record.seat, record.names, progress)
    terms = {"name": record.names[record.seat], "rules": record.hand.rules.to_json()}
    _print(json.dumps(result.to_json() | terms) if as_json else "\n".join(_report(result, record)))


def hint(file: File, seat: Seat = None, rules: HouseRules = None, as_json: AsJson = False) -> None:
    """Rank the next choice in an unfinished hand, from what the player knows."""
    from hearts.coach.hints import ask
    from hearts.coach.wording import third_person
    from hearts.handfile import FILE_LIMIT, HandRecord, read_file
    from hearts.handfile.lines import parse_rules

    chosen = None if rules is None else parse_rules(rules)
    position = read_file(_read(file, FILE_LIMIT + 1), seat=seat, rules=chosen)
    if isinstance(position, HandRecord):
        raise InvalidInputError("This hand is finished, so there is no choice left. Try hearts review.")
    mover, *others = position.to_move
    if others:
        raise InvalidInputError("Another seat leads the 2♣. Add the cards that are played before your turn.")
    name = position.names[mover]
    if not (view := position.view(mover)):
        missing = "the cards that came in" if position.to_pass else "the cards up to your turn"
        raise InvalidInputError(f"{name} is next, and the file doesn't give that hand. Add {missing}.")
    choice = replace(ask(view).choice, names=third_person(position.names))
    terms = {"seat": mover, "name": name or "You", "rules": view.rules.to_json()}
    _print(json.dumps(choice.to_json() | terms) if as_json else "\n".join(_advice(choice, view, name)))


def _print(text: str) -> None:
    # A redirected stream on Windows has no suit symbols in its own encoding.
    sys.stdout.buffer.write(f"{text}\n".encode())


def _read(file: Path, limit: int) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as stream:
            return stream.read(limit)
    except OSError as error:
        raise InvalidInputError(f"Can't read {file}: {error.strerror}.") from None


def _report(result: "Review", record: "HandRecord") -> Iterator[str]:
    from hearts.handfile.seats import is_you

    name, place, rules = record.names[record.seat], record.places[record.seat], record.hand.rules.in_force
    whose = "Your hand" if is_you(name) else f"{name}'s hand"
    where = "" if name in (place, f"Seat {place}") else f" (seat {place})"
    yield f"{whose}{where}. Rules: {', '.join(rules) or 'standard'}."
    yield result.summary
    yield ""
    for lesson in (result.choices[index] for index in result.lessons):
        yield f"{lesson.headline} {lesson.reason}"
        yield ""
    yield f"{'Trick':<7}{'Chosen':<13}{'Best':<13}{'Cost':>4}"
    for choice in result.choices:
        chosen, best = _labels(choice.cards), _labels(choice.best)
        mark = f"{choice.cost:>4}  mistake" if choice.mistake else ""
        yield f"{choice.trick or 'Pass':<7}{chosen:<13}{best:<13}{mark}".rstrip()


def _advice(choice: "Choice", view: View, name: str) -> Iterator[str]:
    trick = _labels(card for _, card in view.table.trick)
    task = (
        "pass"
        if view.must_pass
        else f"play to trick {choice.trick}, after {trick}"
        if trick
        else f"lead trick {choice.trick}"
    )
    yield f"{name or 'You'} to {task}. Rules: {', '.join(view.rules.in_force) or 'standard'}."
    yield f"Best: {_labels(choice.cards)}. {choice.reason}"
    yield ""
    yield f"{'Option':<13}{'Score':>6}{'Cost':>6}"
    for option in choice.to_stored()["options"]:
        cards = _labels(map(Card, option["cards"]))
        yield f"{cards:<13}{option['score']:>6.1f}{option['cost'] or '':>6}".rstrip()


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
