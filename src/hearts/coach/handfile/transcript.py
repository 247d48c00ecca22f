"""What a file states, line by line, before any seat is worked out.

A line lists cards, or gives a term such as `Rules: standard`, or else is a note. Notes are safe to pass over,
as the tricks check every other card. The exception is a note that may be a house rule.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import NamedTuple

from hearts.coach.handfile.card_lines import (
    DIRECTIONS,
    FILLER,
    KEYWORDS,
    CardLine,
    Kind,
    fault_in,
    kinds_in,
    label_of,
    read_cards,
)
from hearts.coach.handfile.record import NAME_LIMIT
from hearts.coach.handfile.text import Line, blaming
from hearts.coach.handfile.words import is_whole, letters, plain, split
from hearts.rules import Passing, Rules
from hearts.rules.errors import quoted
from hearts.rules.options import RULE_NAMES
from hearts.words import msg

_PLACE = r"(?:(?:seat|player|p)(?![a-z])\ ?)?\#?\ ?(?P<place>[0-9]{1,4}|north|east|south|west|[nesw])\b"
_MARK = r"""(?P<mark> (?:\.?[:=][-:>*]* | [.)|→] | is)(?=\s) | [:=\uff1a,;] | [-–—]+>?(?=\s|[^\W\d]) )"""


def _term(key: str) -> re.Pattern[str]:
    return re.compile(rf"""[\s"*•>-]* (?:{key}) (?![a-z]) [*"]*\s* {_MARK}? \s* (?P<value>.*)""", re.I | re.X)


_NAME = _term(rf"name(?![a-z])[ _]?(?:of\ |for\ )?[(\[]?{_PLACE}[)\]]?")
_SITTER = _term(_PLACE + r"(?:['’]s)?(?:\ name)?")
_PLAYERS = _term("players|names|seats|seating")
_SEAT = _term(r"(?:my\ |your\ )?seat")
_OWN_SEAT = _term(
    r"""i\ (?:am|was|sat|played) | i['’]m | you\ (?:are|were|sat) | me | you
    | hero | player | review(?:ing)? | whose\ hand | seat | (?:my\ )?position"""
)
_PASSING = _term(r"pass(?:ing)?\ direction|passing|direction")
_RULES = _term(r"(?:house\ )?rules?|variants?")
_TOTALS = _term("totals")
_TARGET = _term("target")
_NOTE = re.compile(r"\W*(?:title|date|scores?|results?|points|notes?|comments?)\b", re.IGNORECASE)
_KEYED = re.compile(r".*:|\W*(?:passing|pass|rules|seat|name|deal|trick)(?![a-z])", re.IGNORECASE)
_HOUSE_RULE = re.compile("|".join(name.replace("_", "[-_ ]") for name in RULE_NAMES), re.IGNORECASE)
_NO_RULE = {"standard", "none", "normal", "default", "usual", "classic", "rules", "hearts", "and"}
_PASSING_FILLER = {*FILLER, *split("to → we i my our your all everyone direction this hand three player")}
_MOST_CONTINUATIONS = 4


class Said(NamedTuple):
    line: Line
    value: str


class Name(NamedTuple):
    line: Line
    place: str
    name: str


@dataclass
class Transcript:
    holdings: list[CardLine] = field(default_factory=list)
    """Deals and passes."""
    tricks: list[CardLine] = field(default_factory=list)
    terms: dict[str, Said] = field(default_factory=dict)
    """Any of Passing, Seat, Players, Totals and Target."""
    rules: Rules = field(default_factory=Rules)
    names: list[Name] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)

    def sitters(self) -> list[Name]:
        """Notes such as `North: Olwen`. One alone is more likely a title."""
        found = [
            Name(line, term["place"], term["value"])
            for line in self.notes
            if (term := _SITTER.match(line.text)) and term["mark"] and not line.text[0].isdecimal()
            if re.fullmatch(rf"[^\d:]{{1,{NAME_LIMIT}}}", term["value"]) and label_of(split(term["value"]))
        ]
        return found if len(found) > 1 else []

    def own_seats(self) -> Iterator[Said]:
        """Notes such as `I was South`. `You: 3` is a score, and `Me and Pip` a title."""
        for line in self.notes:
            term = _OWN_SEAT.match(plain(line.text))
            if term and not re.search(r"^\d|\b(?:and|with)\b", term["value"]):
                yield Said(line, term["value"])
            elif (term := _SITTER.match(line.text)) and term["value"].lower() in ("me", "you"):
                yield Said(line, f"seat {term['place']}")

    def mentioned_passing(self) -> set[Passing]:
        """From notes such as `Hand 2, passing right`."""
        notes = ([word.lower() for word in split(plain(line.text))] for line in self.notes)
        return {
            DIRECTIONS[word]
            for words in notes
            for index, word in enumerate(words)
            if word in DIRECTIONS
            if Kind.PASS in kinds_in(words[max(0, index - 3) : index + 2]) or _direction(words)
        }


def without_title(lines: Sequence[Line]) -> Sequence[Line]:
    """From the first line that has a colon, starts with a key or names a house rule."""
    return list(dropwhile(lambda line: not (_KEYED.match(line.text) or _HOUSE_RULE.search(line.text)), lines))


def transcribe(lines: Sequence[Line]) -> Transcript:
    found, heading, index = Transcript(), None, 0
    while index < len(lines):
        line = lines[index]
        if term := _NAME.match(line.text):
            found.names.append(Name(line, term["place"], _name(line, term)))
        elif _NOTE.match(line.text):
            found.notes.append(line)
        elif listed := read_cards(line, heading):
            _add_cards(found, listed)
        elif wrapped := _wrapped(lines[index : index + 1 + _MOST_CONTINUATIONS]):
            _add_cards(found, wrapped[0])
            index += wrapped[1]
        elif not _add_term(found, line):
            _add_note(found, line)
            words = split(plain(line.text))
            if not label_of(words) and (kinds := kinds_in(words)):
                heading = kinds[0]
        index += 1
    return found


def _add_cards(found: Transcript, listed: list[CardLine]) -> None:
    for each in listed:
        (found.tricks if each.kind is Kind.TRICK else found.holdings).append(each)


def _wrapped(lines: Sequence[Line]) -> tuple[list[CardLine], int] | None:
    """Cards that run on below the first line, as with a suit a line, and how many more lines they take."""
    joined = lines[0]._replace(text=plain(lines[0].text))
    words = split(joined.text)
    others = label_of([word for word in words if letters(word) is None and word.lower() != "seat"]).split()
    is_term = (
        any(term.match(joined.text) for term in (_RULES, _TOTALS, _TARGET)) or "Seat:" in joined.text.title()
    )
    if is_term or len(others) > (2 if kinds_in(words) else 1):
        return None
    for count, line in enumerate(lines[1:], 1):
        words = split(text := plain(line.text))
        is_more = words and (letters(words[0]) or sum(map(is_whole, words)) == 1)
        if not is_more or kinds_in(words[:1]) or any(each.label for each in read_cards(line)):
            break
        joined = joined._replace(text=f"{joined.text} {text}")
        listed = read_cards(joined)
        if listed and (listed[0].has_keyword or listed[0].kind is Kind.DEAL):
            return listed, count
    return None


def _name(line: Line, term: re.Match[str]) -> str:
    name = term["value"]
    if line.text.startswith('"') or term["mark"] in (",", ";"):
        # A spreadsheet's row.
        name = name.rstrip(",; ").strip('"')
    if len(name) > NAME_LIMIT:
        raise line.error(msg("A name has at most {limit} characters.", limit=NAME_LIMIT))
    return name


def _add_term(found: Transcript, line: Line) -> bool:
    """A line that only starts like a term, with no colon and no value that fits, is a title."""
    text = plain(line.text)
    words = [word.lower() for word in split(text)]
    if (way := _direction(words)) and (kinds_in(words[:1]) == [Kind.PASS] or _PASSING.match(text)):
        _set(found, "Passing", Said(line, way))
    elif (term := _PASSING.match(text)) and term["mark"] and len(words) < 4:
        with blaming(line):
            way = {each[0]: each for each in Passing}.get(words[-1]) or Passing(term["value"])
        _set(found, "Passing", Said(line, way))
    elif (term := _RULES.match(text)) and (term["mark"] or _HOUSE_RULE.search(text) or "_" in text):
        rules = _rules(line, term["value"])
        found.rules = replace(found.rules, **dict.fromkeys(rules.in_force, True))
    elif (term := _SEAT.match(text)) and _is_seat(term):
        # A name is matched as it was typed.
        typed = None if _SITTER.match(text) else _SEAT.match(line.text)
        _set(found, "Seat", Said(line, (typed or term)["value"].partition("#")[0].strip()))
    elif (term := _PLAYERS.match(line.text)) and term["mark"]:
        found.terms.setdefault("Players", Said(line, term["value"]))
    elif (term := _TOTALS.match(text)) and re.search(r"\d", text):
        found.terms.setdefault("Totals", Said(line, term["value"]))
    elif (term := _TARGET.match(text)) and (term["mark"] or term["value"].isdecimal()):
        _set(found, "Target", Said(line, term["value"]))
    else:
        return False
    return True


def _is_seat(term: re.Match[str]) -> bool:
    """`Seat 1: Fennel` is a name and `Seat 1: 19` a score. `Seat of the pants` is a title."""
    sitter = _SITTER.match(term.string)
    if sitter and sitter["value"].strip(' ,;"') and not sitter["value"].startswith("("):
        return False
    return bool(term["mark"] or sitter or len(split(term["value"])) == 1)


def _set(found: Transcript, key: str, said: Said) -> None:
    earlier = found.terms.setdefault(key, said)
    if earlier.value != said.value:
        raise said.line.repeats(key, earlier.line)


def _direction(words: Sequence[str]) -> Passing | None:
    """If a direction is all that the words say."""
    text = re.sub(r"\b3 (?=cards|to)", "", " ".join(words))
    rest = [word for word in text.split() if word not in _PASSING_FILLER and KEYWORDS.get(word) != Kind.PASS]
    ways = {DIRECTIONS.get(word) for word in rest}
    return ways.pop() if len(ways) == 1 else None


def _rules(line: Line, value: str) -> Rules:
    value = _HOUSE_RULE.sub(lambda found: re.sub("[- ]", "_", found[0]), value).lower()
    words = set(re.findall(r"\w[\w-]*", value.replace("omnibus", "jack_of_diamonds"))) - _NO_RULE
    with blaming(line):
        return Rules.from_json(dict.fromkeys(sorted(words), True))


def _add_note(found: Transcript, line: Line) -> None:
    if fault := fault_in(line):
        raise fault
    text = plain(line.text)
    rule = _HOUSE_RULE.search(text)
    if rule and not _direction(split(text.lower())):
        is_title = not (found.terms or found.names or found.holdings or found.tricks)
        if not is_title or re.fullmatch(rf"\w+: {rule[0]}|{rule[0]}: \S+", text.strip()):
            raise line.error(
                msg(
                    "{text} doesn't start with Rules, but names a house rule. "
                    "Put the rule on a Rules line, or # before a remark.",
                    text=quoted(text),
                )
            )
    found.notes.append(line)
