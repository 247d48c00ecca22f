"""The table of line kinds, and what a file states, line by line, before any seat is worked out."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from hearts.handfile import faults
from hearts.handfile.cards import Statement, check_cards, read_cards, read_open_trick, read_unplayed
from hearts.handfile.record import NAME_LIMIT
from hearts.handfile.text import HandFileError, Line, blaming
from hearts.handfile.tokens import (
    CARDS,
    DIRECTIONS,
    FILLER,
    RANK,
    SUIT,
    Key,
    keys_in,
    label_of,
    plain,
    tokenize,
)
from hearts.rules import Passing, Rules
from hearts.rules.options import RULE_NAMES

HOUSE_RULE = "|".join(name.replace("_", "[-_ ]") for name in RULE_NAMES)
_NO_RULE = {"standard", "none", "normal", "default", "usual", "classic", "rules", "hearts", "and"}
_WAYS = {way[0]: way for way in Passing} | DIRECTIONS

_IS = r"""(?:[*"]*\s*(?P<mark>(?:\.?[:=][-:>*]*|[.)|→]|is)(?=\s)|[:=\uff1a,;]|[-–—]+>?(?=\s|[^\W\d])))"""
_PLACE = r"(?:(?:seat|player|p)(?![a-z]) ?)?#? ?(?P<label>[0-9]{1,4}|north|east|south|west|[nesw])\b"
_VALUE = r"\s*(?P<value>.*)"
_WAY = f"(?P<value>{'|'.join(DIRECTIONS)})"
_OF_PASSING = r"pass(?:e[sd]|ing)?|direction|to|we|i|my|y?our|all|everyone|this|hand|game|three|player|\d+"
_ASIDE = f"(?:{_OF_PASSING}|{'|'.join(filter(str.isalpha, FILLER))})"

# A line's kind is the first whose pattern matches all of it.
_KINDS_BEFORE_CARDS = [
    (Key.NAME, rf"name(?![a-z])[ _]?(?:of |for )?[(\[]?{_PLACE}[)\]]?{_IS}?{_VALUE}"),
    (Key.NOTE, r"\W*(?:title|date|scores?|results?|points|notes?|comments?)\b.*"),
    (Key.RULES, f"(?:house )?(?:rules?|variants?)(?:{_IS}| (?=.*(?:_|{HOUSE_RULE})|standard$)){_VALUE}"),
    (Key.RULES, r"(?P<value>standard) rules\W*"),
    (Key.SEAT, f"(?:my |your )?seat{_IS}{_VALUE}"),
    (Key.PLAYERS, f"(?:players|names|seats|seating){_IS}{_VALUE}"),
    (Key.TOTALS, rf"totals(?![a-z])(?=.*\d){_IS}?{_VALUE}"),
    (Key.TARGET, rf"target(?:{_IS}|(?= ?\d+$)){_VALUE}"),
]
_KINDS_AFTER_CARDS = [
    (Key.PASSING, rf"(?=.*(?:pass|direction))(?:{_ASIDE}\W++)*{_WAY}(?:\W++{_ASIDE})*\W*"),
    (Key.PASSING, rf"(?:pass(?:ing)? direction|passing|direction|pass(?=\W+[lr]$)){_IS}\s*(?P<value>\S+)"),
    (Key.SEAT, r"""(?:my |your )?seat(?![a-z]) ?#?(?P<value>\w+)[ ,;".]*(?:\(.*)?"""),
    (Key.SITTER, rf"(?!\d){_PLACE}(?:['’]s)?(?: name)?{_IS}(?=[^\d:]+$){_VALUE}"),
    (Key.CLAIM, rf"(?:i (?:am|was|sat|played)|i['’]m|you (?:are|were|sat))\b{_VALUE}"),
    (
        Key.CLAIM,
        rf"(?:me|you|hero|player|review(?:ing)?|whose hand|(?:my )?position)\b(?!\W*\d){_IS}?{_VALUE}",
    ),
]
_KEYED = re.compile(rf".*(?::|{HOUSE_RULE})|\W*(?:passing|pass|rules|seat|name|deal|trick)(?![a-z])", re.I)
_MOST_WRAPPED = 5
_LONGEST_WRAPPED = 30
"""In tokens. A deal with a suit a line takes up to 26."""


class Transcript(NamedTuple):
    statements: list[Statement]
    rules: Rules
    overruled: bool
    """Whether the rules are the caller's, and not the file's."""

    def of(self, *keys: Key) -> list[Statement]:
        return [each for each in self.statements if each.key in keys]

    def one(self, key: Key) -> Statement | None:
        """For a term that can have only one value."""
        found = self.of(key)
        if other := next((each for each in found if each.value != found[0].value), None):
            raise other.repeats(found[0])
        return found[0] if found else None


def title_length(lines: Sequence[Line]) -> int:
    """How many lines stand above the first that has a colon, starts with a key or names a house rule."""
    return len(list(takewhile(lambda line: not _KEYED.match(line.text), lines)))


def transcribe(
    lines: Sequence[Line], rules: Rules | None, titles: int = 0, is_open: bool = False
) -> Transcript:
    """The first `titles` lines are notes, whatever they say. If `is_open`, the hand may be unfinished."""
    found, heading, index = [Statement(line, Key.NOTE) for line in lines[:titles]], Key.PASS, titles
    while index < len(lines):
        line, length, tokens = lines[index], 1, tokenize(lines[index].text)
        if re.match(r'\[Deal "[NESW]:', line.text):
            raise HandFileError(faults.PBN, line)
        if is_open and (unplayed := read_unplayed(line)):
            stated = [unplayed]
        elif not (stated := _term(line, _KINDS_BEFORE_CARDS)):
            listed, length = _cards(lines[index : index + _MOST_WRAPPED], heading)
            if (
                is_open
                and not any(each.key is Key.TRICK for each in listed)
                and (last := _open_trick(line, found))
            ):
                listed, length = [last], 1
            # A trick with one unknown card would pass for three cards and a remark.
            elif all(len(each.cards) == 3 and not each.has_keyword for each in listed):
                check_cards(line)
            stated = listed or _term(line, _KINDS_AFTER_CARDS)
        if stated or label_of(tokens):
            found += stated or [Statement(line, Key.NOTE)]
        elif keys := keys_in(tokens):
            heading = keys[0]
        index += length
    in_force = Rules()
    for each in [] if rules else [each for each in found if each.key is Key.RULES]:
        with blaming(each.line):
            in_force = parse_rules(" ".join([each.value, *in_force.in_force]))
    return Transcript(found, rules or in_force, rules is not None)


def parse_rules(text: str) -> Rules:
    """From what a `Rules` line holds."""
    text = re.sub(HOUSE_RULE, lambda found: re.sub("[- ]", "_", found[0]), text.lower())
    names = set(re.findall(r"\w[\w-]*", text.replace("omnibus", "jack_of_diamonds"))) - _NO_RULE
    return Rules.from_json(dict.fromkeys(sorted(names), True))


def _term(line: Line, kinds: list[tuple[Key, str]]) -> list[Statement]:
    for key, pattern in kinds:
        # A name is taken as it was typed.
        tries = (re.fullmatch(rf'[\s"*•>-]*+{pattern}', text, re.I) for text in (line.text, plain(line.text)))
        if parts := next((found.groupdict() or {"value": ""} for found in tries if found), None):
            value = parts["value"] if key is Key.NAME else re.sub(r" *(#| //).*", "", parts["value"])
            if line.text.startswith('"') or parts.get("mark") in (",", ";"):  # A spreadsheet's row.
                value = value.rstrip(",; ").strip('"')
            if key is Key.NAME and len(value) > NAME_LIMIT:
                raise HandFileError(faults.LONG_NAME, line, limit=NAME_LIMIT)
            with blaming(line):
                value = Passing(_WAYS.get(value.lower(), value)) if key is Key.PASSING else value
            return [Statement(line, key, parts.get("label", ""), value)]
    return []


def _open_trick(line: Line, earlier: list[Statement]) -> Statement | None:
    tricks = [each for each in earlier if each.key is Key.TRICK]
    follows_a_trick = bool(tricks) and earlier[-1] is tricks[-1]
    return read_open_trick(line, len(tricks) + 1, follows_a_trick)


def _cards(lines: Sequence[Line], heading: Key) -> tuple[list[Statement], int]:
    """The cards that the first line lists, and how many lines they take, as they may run on below it."""
    if listed := list(read_cards(lines[0], heading)):
        return listed, 1
    tokens = tokenize(text := plain(lines[0].text))
    words = label_of(token for token in tokens if token.word.islower() and token.word != "seat").split()
    for length, line in enumerate(lines[1:] if len(words) <= 1 + bool(keys_in(tokens)) else (), 2):
        tokens = tokenize(line.text)
        has_one_card = sum(bool(re.fullmatch(CARDS, token.word)) for token in tokens) == 1
        is_more = has_one_card or (tokens and re.fullmatch(f"(?:{RANK}|{SUIT})+", tokens[0].word))
        is_full = len(tokenize(text)) >= _LONGEST_WRAPPED
        is_keyed = keys_in(tokens[:1]) or label_of(tokens[:1]) == Key.UNPLAYED.lower()
        if is_full or not is_more or is_keyed or any(each.label for each in read_cards(line)):
            break
        listed = list(read_cards(lines[0]._replace(text=(text := f"{text} {plain(line.text)}"))))
        if listed and (listed[0].has_keyword or listed[0].key is Key.DEAL):
            return listed, length
    return [], 1
