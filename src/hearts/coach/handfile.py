"""A finished hand as a short text. docs/review.md describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hearts.coach.text import HandFileError, Line, one_line, read_lines
from hearts.coach.wording import SEAT_NAMES, labels
from hearts.rules import Card, Hand, HeartsError, InvalidInputError, Passing, Rules
from hearts.rules.cards import parse_cards
from hearts.rules.errors import HandNotOverError, quoted
from hearts.rules.view import check_target, check_totals

__all__ = ["HandFileError", "HandRecord", "read_hand", "write_hand"]

_NAME_LIMIT = 40
_KEYS = {
    *("Passing", "Rules", "Totals", "Target", "Seat"),
    *(f"{word} {seat}" for word in ("Name", "Deal", "Pass") for seat in range(4)),
    *(f"Trick {number}" for number in range(1, 14)),
}


@dataclass(frozen=True)
class HandRecord:
    hand: Hand
    names: tuple[str, ...] = SEAT_NAMES
    seat: int = 0
    """Whose hand it was, and so whose choices a review values unless told otherwise."""

    def find_seat(self, text: str) -> int:
        """A seat from its number or its player's name."""
        wanted = text.strip().casefold()
        if wanted in ("0", "1", "2", "3"):
            return int(wanted)
        seats = [seat for seat, name in enumerate(self.names) if name.casefold() == wanted]
        if len(seats) != 1:
            raise InvalidInputError(f"A seat is 0, 1, 2, 3 or one player's name, not {quoted(text)}.")
        return seats[0]


def write_hand(record: HandRecord) -> str:
    hand = record.hand
    if not hand.is_over:
        raise HandNotOverError("A hand can be saved only after its last trick.")
    rules = hand.rules.in_force
    sections = [
        ["# A hand of Hearts", f"Passing: {hand.passing}", f"Rules: {' '.join(rules) or 'standard'}"],
        [f"Name {seat}: {one_line(name)[:_NAME_LIMIT]}" for seat, name in enumerate(record.names)],
        [f"Deal {seat}: {' '.join(cards)}" for seat, cards in enumerate(hand.deal)],
        [f"Pass {seat}: {' '.join(cards)}" for seat, cards in enumerate(hand.passes) if cards],
        [
            f"Trick {number}: {' '.join(card for _, card in trick.plays)}  # seat {trick.plays[0].seat} leads"
            for number, trick in enumerate(hand.table.tricks, 1)
        ],
    ]
    if hand.rules.use_totals and hand.totals and hand.target:
        sections[0] += [f"Totals: {' '.join(map(str, hand.totals))}", f"Target: {hand.target}"]
    sections[0].append(f"Seat: {record.seat}")
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def read_hand(data: bytes | str) -> HandRecord:
    """Read a finished hand. Raises `HandFileError`, which names the line and the cause."""
    lines = _by_key(data)
    names = tuple(_name(lines.get(f"Name {seat}")) or SEAT_NAMES[seat] for seat in range(4))
    with _blaming(_required(lines, "Passing")) as line:
        passing = Passing(" ".join(line.words).lower())
    hand = Hand(_deal(lines), passing, _rules(lines.get("Rules")), *_match(lines))
    if hand.passing is not passing:
        raise line.error(f"Under no_passing, the passing is keep, not {passing}.")

    for seat in range(4):
        key = f"Pass {seat}"
        if seat in hand.to_pass or (key in lines and lines[key].words):
            with _blaming(_required(lines, key)) as line:
                hand.pass_cards(seat, line.words)
    for number in range(1, 14):
        line = _required(lines, f"Trick {number}")
        for card in _cards(line, 4):
            _play(hand, card, line)

    record = HandRecord(hand, names)
    if "Seat" not in lines:
        return record
    with _blaming(lines["Seat"]) as line:
        return HandRecord(hand, names, record.find_seat(" ".join(line.words)))


@contextmanager
def _blaming(line: Line) -> Iterator[Line]:
    try:
        yield line
    except HeartsError as error:
        raise line.error(error) from None


def _by_key(data: bytes | str) -> dict[str, Line]:
    lines: dict[str, Line] = {}
    for line in read_lines(data):
        if line.key not in _KEYS:
            raise line.error(
                f"There is no {line.key!r} line in a hand. Name, Deal and Pass take a seat from 0 to 3, "
                "and Trick a number from 1 to 13."
            )
        if line.key in lines:
            raise line.error(f"{line.key} was already given on line {lines[line.key].number}.")
        lines[line.key] = line
    if not lines:
        raise HandFileError("The file holds no hand: it needs Passing, Deal and Trick lines.")
    return lines


def _required(lines: dict[str, Line], key: str) -> Line:
    if key not in lines:
        unfinished = " Only a finished hand can be read." if key.startswith("Trick") else ""
        raise HandFileError(f"The file has no {key!r} line.{unfinished}")
    return lines[key]


def _name(line: Line | None) -> str:
    if line and len(line.value) > _NAME_LIMIT:
        raise line.error(f"A name has at most {_NAME_LIMIT} characters.")
    return line.value if line else ""


def _rules(line: Line | None) -> Rules:
    if line is None:
        return Rules()
    with _blaming(line):
        names = {word.lower().replace("-", "_") for word in line.words} - {"standard", "none"}
        return Rules.from_json(dict.fromkeys(sorted(names), True))


def _match(lines: dict[str, Line]) -> tuple[tuple[int, ...] | None, int | None]:
    """The totals before the hand, and the target. Each needs the other."""
    if "Totals" not in lines and "Target" not in lines:
        return None, None
    with _blaming(_required(lines, "Totals")) as line:
        totals = check_totals([_number(word) for word in line.words])
    with _blaming(_required(lines, "Target")) as line:
        return totals, check_target(_number(" ".join(line.words)))


def _number(word: str) -> int:
    try:
        return int(word.replace("−", "-"))
    except ValueError:
        raise InvalidInputError(f"{quoted(word)} is not a whole number.") from None


def _cards(line: Line, expected: int) -> tuple[Card, ...]:
    with _blaming(line):
        cards = parse_cards(line.words)
    if len(cards) != expected:
        raise line.error(f"{line.key} needs {expected} cards, not {len(cards)}.")
    return cards


def _deal(lines: dict[str, Line]) -> list[tuple[Card, ...]]:
    deal = []
    dealt_on: dict[Card, int] = {}
    for seat in range(4):
        line = _required(lines, f"Deal {seat}")
        deal.append(_cards(line, 13))
        for card in deal[-1]:
            if card in dealt_on:
                where = "this line" if dealt_on[card] == line.number else f"line {dealt_on[card]}"
                raise line.error(f"The {card.label} is dealt twice: it is already on {where}.")
            dealt_on[card] = line.number
    return deal


def _play(hand: Hand, card: Card, line: Line) -> None:
    if hand.table.played & card.bit:
        raise line.error(f"The {card.label} is played twice.")
    seat, legal = hand.turn, hand.legal_cards()
    try:
        hand.play(card)
    except HeartsError as error:
        raise line.error(
            f"Seat {seat} can't play the {card.label}. {error} Legal: {labels(legal)}."
        ) from None
