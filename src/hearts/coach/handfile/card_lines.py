"""The grammar of a line that lists cards.

    line  = head cards [remark | line]     Deal 0: …    Pip passed … to me    3. …
    head  = keywords, a seat or a number, and filler, in any order
    cards = a run of cards, or four times a seat and a card

Where the head ends is settled by counting: a deal has 13 cards, a pass 3 and a trick 4. Without a keyword,
the count also says which of them the line is.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise, takewhile

from hearts.coach.handfile.text import HandFileError, Line
from hearts.coach.handfile.words import cards_of, is_whole, letters, plain, split
from hearts.rules import Card, Passing
from hearts.rules.errors import quoted
from hearts.words import msg


class Kind(StrEnum):
    RECEIVED = "Received"
    PASS = "Pass"
    TRICK = "Trick"
    DEAL = "Deal"


SIZES = {Kind.RECEIVED: 3, Kind.PASS: 3, Kind.TRICK: 4, Kind.DEAL: 13}
KEYWORDS = {
    word: kind
    for kind, words in {
        Kind.RECEIVED: "received receives receive recieved receiving got gets given",
        Kind.PASS: "pass passes passed passing gave gives",
        Kind.TRICK: "trick tricks round play plays",
        Kind.DEAL: "deal deals dealt hand hands holding holdings holds held had has",
    }.items()
    for word in words.split()
}
DIRECTIONS = {
    **dict.fromkeys(["left", "clockwise"], Passing.LEFT),
    **dict.fromkeys(["right", "anticlockwise", "counterclockwise"], Passing.RIGHT),
    **dict.fromkeys(["across", "opposite"], Passing.ACROSS),
    **dict.fromkeys(["keep", "keeper", "hold", "none", "no"], Passing.KEEP),
}
FILLER = {
    *split("the of for by on was were is are with and then : ♣ ♦ ♠ ♥"),
    *split("cards card before after starting original initial away back played led leads lead"),
}

_TRICK_NUMBERS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve thirteen",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth",
    )
    for number, word in enumerate(words.split(), 1)
}
_NUMBER = re.compile(r"0*([0-9]{1,4})")
_INDEXED = re.compile(
    r"\W*(?:(?:trick|round|deal|hand|pass|seat|player) [0-9]+\b|[0-9]+(?:[.):]|\W+\w\w))", re.I
)
_BRACKETS = re.compile(r"[(\[]([^][()]*)[)\]]")
_DASH = re.compile(" [-–—] |=")
_LONGEST_HEAD = 12
_MOST_LETTERS = 36
_LONGEST_LABEL = 4
_MOST_STRAY_WORDS = 3


@dataclass(frozen=True)
class CardLine:
    line: Line
    kind: Kind
    label: str
    """The seat or the trick's number. It is empty for the writer's own seat, and for the next trick."""
    cards: tuple[Card, ...]
    has_keyword: bool
    alias: str = ""
    """A second label, from brackets: `Deal South (me)`."""
    players: tuple[str, ...] = ()
    """A label for each card of a trick."""
    passing: Passing | None = None

    @property
    def title(self) -> str:
        return f"{self.kind} {self.label.title()}".strip()


_Read = tuple[CardLine, list[str]]
"""A list of cards, and the words after it."""


def label_of(words: Sequence[str]) -> str:
    """What is left to name a seat, in the one spelling by which labels are compared."""
    kept = [word for word in map(str.casefold, words) if word not in FILLER and word not in KEYWORDS]
    return " ".join(str(int(word)) if word.isdecimal() else word for word in kept)


def kinds_in(words: Sequence[str]) -> list[Kind]:
    named = {KEYWORDS.get(word.lower()) for word in words}
    return [kind for kind in Kind if kind in named]


def read_cards(line: Line, heading: Kind | None = None) -> list[CardLine]:
    """What the line lists in full, if anything. `heading` is that of the lines above, such as "Passes"."""
    text = plain(line.text)
    if ":" not in text:
        text = _DASH.sub(": ", text, count=1)
    bare = _BRACKETS.sub(" ", text)
    words = split(bare)
    if not any(cards for _, _, cards in _runs(words, 0)):
        words = split(text)
    start = _after_number(words) if _INDEXED.match(bare) else 0
    found: list[CardLine] = []
    while read := _next_cards(line, words, start, heading):
        listed, words = read
        if not found:
            listed = _with_alias(listed, text)
        elif not listed.label and Kind.TRICK not in (listed.kind, found[0].kind):
            listed = replace(listed, label=found[0].label)
        found.append(listed)
        if not kinds_in(words[:1]):
            break
        start = _after_number(words) if _INDEXED.match(" ".join(words[:2])) else 0
    return found


def fault_in(line: Line) -> HandFileError | None:
    """What is wrong with a line that `read_cards` can't read. None if it is prose, and no list of cards."""
    text = plain(line.text)
    words = split(text)
    start = _after_number(words) if _INDEXED.match(text) else 0
    head = words[: words.index(":")] if ":" in words else words[: max(start, 1)]
    if not (kinds := kinds_in(head)):
        return None
    rest = words[len(head) :]
    count = max([sum(map(is_whole, rest)), *(len(cards) for _, _, cards in _runs(rest, 0))])
    strays = [word for word in rest if letters(word) is None]
    prose = [word for word in strays if word.isalpha() and len(word) > 2]
    size = SIZES[kinds[0]]
    is_plain_list = start and ":" in words and not prose
    is_remark = len(label_of(head).split()) > 2 or len(prose) > _MOST_STRAY_WORDS
    if is_remark or count < (1 if is_plain_list else size - 1):
        return None
    if strays and (count == size or not prose):
        return line.error(
            msg("{text} is not a card. Write a rank and a suit: 2C, 10♦, SQ.", text=quoted(strays[0]))
        )
    if count == size:
        return line.error(
            msg("It isn't clear which words are the {size} cards. Put a colon before them.", size=size)
        )
    if size == 3:
        return line.error(msg("A pass is exactly three different cards."))
    return line.error(
        msg("{key} needs {size} cards, not {count}.", key=" ".join(head), size=size, count=count)
    )


def _next_cards(line: Line, words: list[str], start: int, heading: Kind | None) -> _Read | None:
    trick = _labelled_trick(line, words, start)
    # Players first, or `2:8S 3:3S` would be four spades.
    return trick if trick and trick[0].players else _listing(line, words, start, heading) or trick


def _with_alias(listed: CardLine, text: str) -> CardLine:
    bracket = _BRACKETS.search(text[: text.find(":") + 1])
    if not bracket or listed.kind is Kind.TRICK:
        return listed
    alias = bracket[1].strip()
    if not listed.label and (alias.istitle() or alias.isdecimal()):
        return replace(listed, label=label_of(split(alias)))
    return replace(listed, alias=alias)


def _after_number(words: Sequence[str]) -> int:
    return next((index + 1 for index, word in enumerate(words[:2]) if word.isdecimal()), 0)


def _runs(words: Sequence[str], start: int) -> Iterator[tuple[int, int, tuple[Card, ...]]]:
    """Each span that may be the line's cards. A lone rank or suit at either end may be a seat or a score."""
    for first in range(start, min(len(words), _LONGEST_HEAD)):
        if not letters(words[first]):
            continue
        run = list(takewhile(lambda found: found is not None, map(letters, words[first:])))
        if len("".join(filter(None, run))) > _MOST_LETTERS:
            return
        end = first + len(run)
        for last in range(end, max(first, end - _MOST_STRAY_WORDS), -1):
            yield first, last, cards_of(words[first:last])
            if is_whole(words[last - 1]):
                break
        if is_whole(words[first]) and ":" not in words[first + 1 : first + 2]:
            return


def _listing(line: Line, words: list[str], start: int, heading: Kind | None) -> _Read | None:
    usual = [*([heading] if heading else []), Kind.PASS, Kind.TRICK, Kind.DEAL]
    fits = [
        (first, last, cards, kind)
        for first, last, cards in _runs(words, start)
        for kind in kinds_in(words[:first]) or usual
        if len(cards) == SIZES[kind]
    ]
    if not fits:
        return None
    first, last, cards, kind = max(fits, key=lambda fit: _likelihood(words[: fit[0]], len(fit[2])))
    head, tail = [word.casefold() for word in words[:first]], words[last:]
    listed = CardLine(line, kind, "", cards, bool(kinds_in(head)))
    if kind is Kind.TRICK:
        # A date such as SAT 26 spells four spades.
        is_spelled_out = sum(len(letters(word) or "") for word in words[first:last]) == 8
        number = _trick_number(head)
        is_trick = listed.has_keyword or (is_spelled_out and (number or not label_of(head)))
        return (replace(listed, label=number), tail) if is_trick else None
    listed = _addressed(listed, head, [word.lower() for word in tail])
    return (listed, tail) if len(listed.label.split()) <= _LONGEST_LABEL else None


def _likelihood(head: list[str], count: int) -> tuple[int, ...]:
    """Best is a head that ends at the first colon, and then the shortest that names a seat, such as `S`."""
    at_colon = head[-1:] == [":"] and head.count(":") == 1
    return at_colon, count, label_of(head) not in ("", "c", "d", "h"), -len(head)


def _addressed(listed: CardLine, head: list[str], tail: list[str]) -> CardLine:
    """With the seat whose cards they are, out of a head such as "Pip passed to me"."""
    ways = [
        DIRECTIONS[word] for word in head + tail[:3] if DIRECTIONS.get(word, Passing.KEEP) != Passing.KEEP
    ]
    if listed.kind is Kind.PASS:
        listed = replace(listed, passing=ways[0] if ways and "from" not in head else None)
    if listed.kind is not Kind.DEAL:
        head = [word for word in head if word not in DIRECTIONS]
    subject, *rest = re.split(r"(\bto\b|→|\bfrom\b)", " ".join(head))
    objects = {mark: label_of(words.split()) for mark, words in zip(rest[::2], rest[1::2], strict=True)}
    words = subject.split()
    verb = next((index for index, word in enumerate(words) if word in KEYWORDS), 0)
    label = label_of(words[:verb]) or label_of(words[verb:])
    if listed.kind is Kind.PASS and not label:
        if giver := objects.get("from"):
            return replace(listed, label=giver)
        if receiver := objects.get("to") or objects.get("→"):
            return replace(listed, kind=Kind.RECEIVED, label=receiver)
        if "from" in objects:
            return replace(listed, kind=Kind.RECEIVED)
    return replace(listed, label=label)


def _labelled_trick(line: Line, words: list[str], start: int) -> _Read | None:
    """A trick with words between its cards, which name their players if each card has some before it."""
    places = [index for index, word in enumerate(words) if index >= start and is_whole(word)][:4]
    cards = cards_of([words[index] for index in places])
    if len(cards) != 4 or len(places) != 4 or places[-1] - places[0] < 4:
        return None
    head, tail = [word.lower() for word in words[:start]], words[places[-1] + 1 :]
    gaps = [words[before + 1 : after] for before, after in pairwise([start - 1, *places])]
    players = tuple(label_of(gap) for gap in gaps)
    kinds = kinds_in(words[: places[0]])
    if any(len(player.split()) > 2 for player in players) or any(map(is_whole, tail[:1])):
        return None
    if not (Kind.TRICK in kinds or (all(players) and not kinds)):
        return None
    number = _trick_number(head)
    if not number and ":" in gaps[0][:-1]:
        colon = gaps[0].index(":")
        number = _trick_number([word.lower() for word in gaps[0][:colon]])
        players = (label_of(gaps[0][colon:]), *players[1:])
    return CardLine(line, Kind.TRICK, number, cards, bool(kinds), players=players * all(players)), tail


def _trick_number(head: Sequence[str]) -> str:
    numbers = (_NUMBER.fullmatch(_TRICK_NUMBERS.get(word, word)) for word in head)
    return next((found[1] for found in numbers if found), "")
