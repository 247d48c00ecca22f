"""`hearts review`: a saved hand's review, in the terminal."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts.rules import InvalidInputError

if TYPE_CHECKING:
    from hearts.coach import HandRecord, Review


def review(
    file: Annotated[
        Path,
        typer.Argument(help="A hand file or OpenSpiel's actions, or - for standard input.", readable=False),
    ],
    seat: Annotated[
        str | None, typer.Option(help="Whose choices: a seat, or a name.", show_default="the file's seat")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(help="The house rules, as on a Rules line, or standard.", show_default="the file's"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Value each choice of a finished hand, from what the player could know at the time."""
    from hearts import coach
    from hearts.cli.progress import progress_bar
    from hearts.handfile.lines import parse_rules

    chosen = None if rules is None else parse_rules(rules)
    record = coach.read_hand(_read(file, coach.FILE_LIMIT + 1), seat=seat, rules=chosen)
    with progress_bar("Reviewing") as progress:
        result = coach.review_hand(record.hand, record.seat, record.names, progress)
    terms = {"name": record.names[record.seat], "rules": record.hand.rules.to_json()}
    text = json.dumps(result.to_json() | terms) if as_json else "\n".join(_report(result, record))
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
        chosen, best = (" ".join(card.label for card in cards) for cards in (choice.cards, choice.best))
        mark = f"{choice.cost:>4}  mistake" if choice.mistake else ""
        yield f"{choice.trick or 'Pass':<7}{chosen:<13}{best:<13}{mark}".rstrip()
