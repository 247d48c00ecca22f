"""Whose hand it is and under which rules, or a question where the file leaves either in doubt.

The tricks check every card, but nothing checks these two. So a line that wasn't understood is passed over
only if it is plainly a title, a date or a score. Anything else could give either, in any language.
"""

import calendar
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hearts.handfile import faults
from hearts.handfile.fitting import Reading
from hearts.handfile.lines import HOUSE_RULE, parse_rules
from hearts.handfile.record import STOCK_NAMES, HandRecord
from hearts.handfile.seats import ME, is_you
from hearts.handfile.text import HandFileError, Line
from hearts.handfile.tokens import CARDS, Key, label_of, plain, tokenize
from hearts.i18n import catalogues, msg
from hearts.rules.errors import quoted
from hearts.rules.options import HOUSE_RULES

_CALENDAR = [*calendar.month_name[1:], *calendar.month_abbr[1:], *calendar.day_name, *calendar.day_abbr]
_WHEN = re.compile(
    rf"""(?: \b\d\d?\W+ (?:\w+\W+){{1,3}} )? \b(?:19|20)\d\d\b (?:[-/.]\d+)*      # 3 de mayo de 2026
    | \b\d+(?:[/.:]\d+)+\b | (?<!-)\b\d+-\d+-\d+\b(?!-) | \b\d+\ ?[ap]m\b       # 3/5, 19:30, 8 pm
    | (?: \b\d\d?\ (?:of\ )? )? \b(?:{"|".join(_CALENDAR)})\b (?:\ \d\d?\b)?    # 3 May
    | \b(?:hand|deal|round|trick|game|match|table|day)\ \d+(?:\ of\ \d+)?\b""",
    re.IGNORECASE | re.VERBOSE,
)
_SCORE = re.compile(r"\b(?:score[sd]?|totals?|results?|points|tricks)\b", re.IGNORECASE)
_SCORES_HEADING = re.compile(rf"\W*(?:\w+ )?{_SCORE.pattern}\W*", re.IGNORECASE)
# Only a house rule gives a negative score.
_RULE = re.compile(
    rf"{HOUSE_RULE}|omnibus|\b(?:rule|variant)|(?:(?<![^\s(=:])|J♦)[-−–]\d+\b(?![ -]?(?:[♣♦♠♥]|[cdsh]\b))",
    re.I,
)
_RULE_WORD = re.compile(r"\b(?:diamonds|jack|moon|minus|partner|pairs|teams?|.quip[eo]s?|parejas?)\b")
_RULE_POINTS = {10, 26, 52}
_VARIANT = re.compile(r"\S\S+ hearts")  # Such as "Spot Hearts".
_QUOTED = 60


@dataclass(frozen=True)
class Question:
    doubts: list[str]
    names: list[str | None]
    """None for a seat that can't be reviewed."""
    seat: int | None
    """None if it is in doubt."""
    rules: list[str]
    """Those that the file states."""


class UnclearHandError(HandFileError):
    """The cards are clear, but the file doesn't settle whose hand it is, or under which rules."""

    question: Question


def settle(reading: Reading, seat: int | str | None) -> HandRecord:
    """The record, for the caller's seat if there is one. Raises `UnclearHandError` rather than guess."""
    ask(reading, is_chosen=seat is not None)
    record = reading.record()
    if seat is None and record.seat in reading.made_up:
        said = reading.file.one(Key.SEAT)
        raise HandFileError(faults.UNKNOWN_PASS, said.line if said else None, seat=record.places[record.seat])
    seat = record.seat if seat is None else seat
    return replace(record, seat=record.find_seat(seat) if isinstance(seat, str) else record.reviewable(seat))


def ask(reading: Reading, is_chosen: bool) -> None:
    """Raises `UnclearHandError` if there is a doubt. `is_chosen` says that the caller has named the seat."""
    file, roster, (seats, names, places) = reading.file, reading.roster, reading.seating
    offered = [seat for seat in range(4) if seat not in reading.made_up]
    marked = {seats[key] for key in (*roster.yours, *{ME} & roster.mentions.keys())}
    is_open = not is_chosen and roster.stated is None and offered not in ([], [seats[roster.own]])
    open_keys = {key for key, still in ((Key.SEAT, is_open), (Key.RULES, not file.overruled)) if still}
    found = list(_doubts(reading, marked))
    first = {key: line for line, about in reversed(found) for key in about & open_keys}
    # Any name could be the writer's word for "me".
    is_anyones = is_open and (len(marked) > 1 or not (marked or STOCK_NAMES.keys() >= set(names)))
    if not (asked := {*first, *[Key.SEAT] * is_anyones}):
        return
    lines = sorted(set(first.values()))
    doubts = [_doubt(line, [key for key in first if first[key] == line]) for line in lines]
    doubts += [faults.WHOSE_HAND] if asked - first.keys() else []
    choices = [name if seat in offered else None for seat, name in enumerate(names)]
    question = Question(
        doubts, choices, None if Key.SEAT in asked else seats[roster.own], file.rules.in_force
    )
    cause = msg(faults.BOTH, first=doubts[0], second=doubts[1]) if doubts[1:] else doubts[0]
    if Key.SEAT in asked:
        labels = places if roster.numbers or roster.points else names
        cause = msg(faults.ADD_SEAT, cause=cause, seats=", ".join(labels[seat] for seat in offered))
    if Key.RULES in asked:
        cause = msg(faults.ADD_TO_RULES if file.of(Key.RULES) else faults.ADD_RULES, cause=cause)
    error = UnclearHandError(cause, lines[0] if lines else None)
    error.question = question
    raise error


def _doubt(line: Line, about: list[Key]) -> str:
    cause = (
        faults.MAYBE_EITHER if about[1:] else faults.MAYBE_SEAT if Key.SEAT in about else faults.MAYBE_RULE
    )
    is_named = Key.RULES in about and re.search(HOUSE_RULE, line.text.lower())
    return msg(faults.NAMES_A_RULE if is_named else cause, text=quoted(line.text, _QUOTED))


def _doubts(reading: Reading, marked: set[int]) -> Iterator[tuple[Line, set[Key]]]:
    """Each line, with whichever of the seat and the rules it could give. The writer's seats are `marked`."""
    file, notes = reading.file, reading.file.of(Key.NOTE) + reading.roster.unread
    top, rules = min(each.line for each in file.statements if each not in notes), file.of(Key.RULES)
    untold = {key for key, told in ((Key.SEAT, marked), (Key.RULES, rules)) if not told}
    for each in file.statements:
        text, about = plain(each.line.text), set()
        is_title = (each.line < top and ":" not in text) or text.lower().startswith("title")
        if each.cards:
            is_odd = each in notes or (each.key is Key.DEAL and _other_words(text, reading, str.islower))
            about = (untold & {Key.SEAT} if is_odd else set()) | (
                {Key.RULES} if _RULE.search(text) else set()
            )
        elif each in notes:
            about, is_plain = _signs(text, reading, marked)
            if _has_rule_title(text):
                about.add(Key.RULES)
            about = about if about or is_plain or is_title else untold
        # A Rules line settles all but a later note that spells out another rule.
        named = parse_rules(" ".join(re.findall(HOUSE_RULE, text.lower()))).flags & ~file.rules.flags
        is_contrary = named and not (each.cards or each.line < top or is_title)
        yield (
            each.line,
            about - {Key.RULES} if any(said.value for said in rules) and not is_contrary else about,
        )


def _signs(text: str, reading: Reading, marked: set[int]) -> tuple[set[Key], bool]:
    """What a note points to, and whether it is plainly a date or a score."""
    text, dates = _WHEN.subn(" ", text)
    seats = set()
    for seat, name in enumerate(reading.seating.names):
        text, count = re.subn(rf"(?<!\w){re.escape(name)}(?!\w)", " ", text, flags=re.IGNORECASE)
        seats |= {seat} if count else set()
    tokens, words = tokenize(text), _other_words(text, reading, lambda word: not word.isdecimal())
    numbers = [int(token.text) for token in tokens if token.text.isdecimal()]
    keys = {reading.roster.key(token.text) for token in tokens if not token.text.isdecimal()} - {ME}
    seats |= {seat for key, seat in reading.seating.seats.items() if key in keys}
    is_tally = numbers and (_SCORE.search(text) or (not words and len(seats) + len(numbers) > 1))
    is_score = bool(is_tally or len(numbers) >= 4 or len(seats) == 4 or _SCORES_HEADING.fullmatch(text))
    figures = set(() if is_score else numbers)
    names_a_writer = not marked and any(is_you(token.text) or token.word == "by" for token in tokens)
    has_card = any(re.fullmatch(CARDS, token.word) and token.text not in ("as", "As") for token in tokens)
    is_variant = "♦" in text or _RULE_WORD.search(words) or (_VARIANT.fullmatch(words) and not dates)
    signs = {
        Key.SEAT: not is_score and (seats - marked or names_a_writer or figures & {0, 1, 2, 3, 4}),
        Key.RULES: has_card or is_variant or _RULE.search(text) or figures & _RULE_POINTS,
    }
    return {key for key, sign in signs.items() if sign}, is_score or bool(dates)


def _other_words(text: str, reading: Reading, counts: Callable[[str], bool]) -> str:
    """Those that are neither the format's own nor a seat's."""
    names = label_of(tokenize(" ".join(["seat player", *reading.seating.names]))).split()
    words = label_of(token for token in tokenize(text) if counts(token.word)).split()
    return " ".join(word for word in words if word not in names and reading.seat(word) is None)


def _has_rule_title(text: str) -> bool:
    """In any language that the game is played in."""
    translations = (catalogues.language(code).translations for code in catalogues.codes())
    titles = (each.gettext(rule.title) for each in translations for rule in HOUSE_RULES)
    return any(re.sub(r"\W", "", title.casefold()) in re.sub(r"\W", "", text.casefold()) for title in titles)
