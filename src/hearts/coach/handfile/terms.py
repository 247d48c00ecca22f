"""The terms that a hand was played on: the pass direction, and the match."""

import re

from hearts.coach.handfile.seats import Seating
from hearts.coach.handfile.text import HandFileError, blaming
from hearts.coach.handfile.transcript import Said, Transcript
from hearts.rules import InvalidInputError, Passing
from hearts.rules.errors import quoted
from hearts.rules.view import check_target, check_totals
from hearts.words import msg


def directions(transcript: Transcript) -> list[Passing]:
    """Those that the file allows."""
    stated = [transcript.terms["Passing"]] if "Passing" in transcript.terms else []
    stated += [Said(each.line, each.passing) for each in transcript.holdings if each.passing]
    for said in stated:
        if said.value != stated[0].value:
            raise said.line.error(
                msg(
                    "The passing is {passing} on line {line}.",
                    passing=stated[0].value,
                    line=stated[0].line.number,
                )
            )
        if transcript.rules.passing(said.value) != said.value:
            raise said.line.error(
                msg("Under no_passing, the passing is keep, not {passing}.", passing=said.value)
            )
    ways = [stated[0].value] if stated else list(Passing)
    return list(dict.fromkeys(map(transcript.rules.passing, ways)))


def match_of(transcript: Transcript, seating: Seating) -> tuple[tuple[int, ...] | None, int | None]:
    """The totals before the hand, and the target. One alone is a score line, unless the rules need both."""
    missing = [key for key in ("Totals", "Target") if key not in transcript.terms]
    if len(missing) == 1 and transcript.rules.use_totals:
        raise HandFileError(msg("The file has no '{key}' line.", key=missing[0]))
    if missing:
        return None, None
    totals, target = transcript.terms["Totals"], transcript.terms["Target"]
    with blaming(totals.line):
        by_seat = _totals(totals.value.replace("−", "-"), seating)
    with blaming(target.line):
        return by_seat, check_target(_number(" ".join(re.findall(r"-?\d+", target.value)) or target.value))


def _totals(text: str, seating: Seating) -> tuple[int, ...]:
    pairs = re.findall(r"(\D+?)(-?\d+)", text)
    order = [seating.find(label) if re.search(r"\w", label) else None for label, _ in pairs]
    if len(pairs) == 4 and set(order) == {0, 1, 2, 3}:
        figures = [figure for _, figure in pairs]
    else:
        order, figures = [*seating.listed], re.findall(r"""[^\s,;"'/]+""", text)
    totals = check_totals([_number(figure) for figure in figures])
    if not order:
        raise InvalidInputError(msg("It isn't clear whose totals these are. Put a name before each."))
    return tuple(totals[order.index(seat)] for seat in range(4))


def _number(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise InvalidInputError(msg("{text} is not a whole number.", text=quoted(word))) from None
