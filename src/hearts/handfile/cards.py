"""The grammar of a line that lists cards, as patterns over its tokens' words, each with a space after it.

    line  = head cards [remark | line]     Deal 0: …    Pip passed … to me    3. …
    head  = keywords, a seat or a number, and filler, in any order
    cards = a run of cards, or four times a seat and a card

Where the head ends is settled by counting: a deal has 13 cards, a pass 3 and a trick 4. Without a keyword,
the count also says which of them the line is.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hearts.handfile import faults
from hearts.handfile.text import HandFileError, Line
from hearts.handfile.tokens import (
    CARDS,
    DIRECTIONS,
    KEYWORDS,
    RANK,
    SUIT,
    Key,
    Token,
    keys_in,
    label_of,
    plain,
    tokenize,
)
from hearts.rules import Card, Passing
from hearts.rules.errors import quoted

_SIZES = {Key.DEAL: 13, Key.TRICK: 4, Key.PASS: 3, Key.RECEIVED: 3}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth"
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: str(index % 13 + 1) for index, word in enumerate(f"{_ORDINALS} {_CARDINALS}".split())}
_BRACKETS = re.compile(r"[(\[]([^][()]*)[)\]]")

_CARD = f"(?:{RANK}{SUIT}|{SUIT}{RANK}) "
_ANY_CARD = f"(?:{CARDS}|{RANK} {SUIT}|{SUIT} {RANK}) "
_NUMBERED = r"(?:trick|round|deal|hand|pass|seat|player) \d+ "
_WORDS = rf"(?:{_NUMBERED})?+(?:(?!{_ANY_CARD})\S+ ){{0,12}}?"
# A head ends at the first colon, or else after an S for South, or else as soon as it can.
_HEADS = ["[^:]*: ", f"{_WORDS}S ", _WORDS]


def _run(size: int) -> str:
    """A word for each card, or else holdings, with each suit after its ranks or before them."""
    ranks_first = f"(?:{RANK} ?(?:{SUIT} ?)*(?:→ )?){{{size}}}(?:(?<={SUIT} )|(?<=→ ))"
    suit_first = f"(?:(?:{SUIT} ?(?:: )?)*{RANK} ?(?:→ )?){{{size}}}(?:{SUIT}+ (?!{RANK}))?"
    opens_with_suit = f"(?={SUIT})(?!(?:{SUIT} )+{RANK}+{SUIT} )"
    return f"(?:((?:{_CARD}(?:→ )?){{{size}}})|{ranks_first}|{opens_with_suit}{suit_first})(?<= )"


@cache
def _named_run(size: int) -> re.Pattern[str]:
    return re.compile(
        rf"((?>[^:]*: (?!{_CARD})|{_NUMBERED}|\d+ |))"
        + rf"((?:(?!{_CARD})\S+ ){{0,5}})({_CARD})" * size
        + f"(?!{_CARD})"
    )


_LISTINGS = [
    (size, re.compile(f"({head}){_run(size)}(?!{_ANY_CARD})")) for head in _HEADS for size in (13, 4, 3)
]


class Statement(NamedTuple):
    line: Line
    key: Key
    label: str = ""
    """A seat, or a trick's number. It is empty for the writer's own seat, and for the next trick."""
    value: str = ""
    """What follows the key. For cards, what the head has in brackets: `Deal South (me)`."""
    cards: tuple[Card, ...] = ()
    has_keyword: bool = True
    players: tuple[str, ...] = ()
    """A label for each card of a trick."""

    def repeats(self, earlier: "Statement") -> HandFileError:
        key = f"{self.key} {self.label.title()}".strip()
        return HandFileError(faults.REPEATED, self.line, key=key, line=earlier.line.number)


def read_cards(line: Line, heading: Key = Key.PASS) -> Iterator[Statement]:
    """What the line lists in full, if anything. `heading` is that of the lines above, such as "Received"."""
    text = plain(line.text)
    text = text if ":" in text else re.sub(" [-–—] |=", ": ", text, count=1)
    tokens = tokenize(_BRACKETS.sub(" ", text))
    tokens = tokens if re.search(f"(?<![^ ]){_ANY_CARD}", _joined(tokens)) else tokenize(text)
    alias = "".join(_BRACKETS.findall(text[: text.find(":") + 1])[:1]).strip()
    label = "" if alias.islower() else label_of(tokenize(alias))
    while found := _next_cards(line, tokens, heading):
        listed, end = found
        if listed.key is not Key.TRICK:
            listed = listed._replace(label=(label := listed.label or label), value=alias)
        yield listed
        words = [token.word for token in tokens[: end + 3]]
        ways = [DIRECTIONS[word] for word in words if DIRECTIONS.get(word) not in (None, Passing.KEEP)]
        if ways and listed.key is Key.PASS and "from" not in words:
            yield Statement(line, Key.PASSING, value=ways[0])
        tokens = tokens[end:] if keys_in(tokens[end : end + 1]) else []


def read_open_trick(line: Line, number: int, follows_a_trick: bool) -> Statement | None:
    """Trick `number` with under four cards, if the line is that and no more."""
    tokens = tokenize(line.text)
    head, body = _groups(
        re.match(rf"((?:(?:trick|round) )?(?:{number} )?(?:: )?)(.*)", _joined(tokens)), tokens
    )
    if not (follows_a_trick or keys_in(head)):
        return None
    trick = Statement(line, Key.TRICK, str(number), has_keyword=bool(keys_in(head)))
    if not body:
        return trick if _number(head) else None
    for size in (1, 2, 3):
        if found := re.fullmatch(_run(size), _joined(body)):
            return trick._replace(cards=_listed(found[0], is_spaced=bool(found[1])))
        # Spelled out, as the number of a bare `3:` could be taken for a player's.
        named = _named_trick(line, spelled := [*tokenize(f"Trick {number}:"), *body], size)
        if named and named[0].players and named[1] == len(spelled):
            return trick._replace(cards=named[0].cards, players=named[0].players)
    return None


def read_unplayed(line: Line) -> Statement | None:
    """As `Unplayed West: 3C 9D`."""
    tokens = tokenize(line.text)
    if not (found := re.match("(unplayed )([^:]*: )?(.*)", _joined(tokens))):
        return None
    _, head, body = _groups(found, tokens)
    for size in range(1, 14):
        if run := re.fullmatch(_run(size), _joined(body)):
            return Statement(
                line, Key.UNPLAYED, label_of(head), cards=_listed(run[0], is_spaced=bool(run[1]))
            )
    raise HandFileError(faults.NOT_A_CARD, line, text=quoted(" ".join(token.text for token in body)))


def check_cards(line: Line) -> None:
    """Say what is wrong with a line that `read_cards` can't read, unless it is prose and no list of cards."""
    tokens = tokenize(line.text)
    head, body = _groups(
        re.match(rf"([^:]*: |{_NUMBERED}|(?:(?!{_CARD})\S+ )?)(.*)", _joined(tokens)), tokens
    )
    others = [token.text for token in body if not re.fullmatch(f"(?:{RANK}|{SUIT})+|[:→]", token.word)]
    prose = [text for text in others if text.isalpha() and len(text) > 2]
    strays = [text for text in others if text not in prose]
    count = sum(len(re.findall(RANK, token.word)) for token in body if token.text not in others)
    if keys := keys_in(head):
        size, is_list = _SIZES[keys[0]], re.fullmatch(f"{_NUMBERED}: ", _joined(head)) and not prose
        is_remark = (
            len(label_of(head).split()) > 2 or len(prose) > 3 or not re.search(_ANY_CARD, _joined(body))
        )
        if is_remark or count < (1 if is_list else size - 1):
            return
        if strays or (prose and count == size):
            raise HandFileError(faults.NOT_A_CARD, line, text=quoted((strays or prose)[0]))
        cause = faults.WHICH_CARDS if count == size else faults.PASS_SIZE if size == 3 else faults.WRONG_SIZE
        raise HandFileError(
            cause, line, key=" ".join(each.text for each in head).strip(" :"), size=size, count=count
        )
    if (
        strays
        and not prose
        and len(body) in _SIZES.values()
        and re.search(f"(?<![^ ]){_CARD}", _joined(body))
    ):
        raise HandFileError(faults.NOT_A_CARD, line, text=quoted(strays[0]))


def _next_cards(line: Line, tokens: list[Token], heading: Key) -> tuple[Statement, int] | None:
    """The first list of cards, and how many tokens it takes with its head."""
    text, trick = _joined(tokens), _named_trick(line, tokens)
    # Players first, or `2:8S 3:3S` would be four spades.
    for size, pattern in () if trick and trick[0].players else _LISTINGS:
        if found := pattern.match(text):
            head, run = tokens[: found[1].count(" ")], found[0][found.end(1) :]
            cards = _listed(run, is_spaced=bool(found[2]))
            for key in keys_in(head) or (heading, *_SIZES):
                listed = _headed(
                    Statement(line, key, cards=cards, has_keyword=bool(keys_in(head))), head, run
                )
                if listed and _SIZES[key] == size:
                    return listed, found[0].count(" ")
    return trick


def _named_trick(line: Line, tokens: list[Token], size: int = 4) -> tuple[Statement, int] | None:
    """A trick with words between its cards, which name their players if each card has some before it."""
    if not (found := _named_run(size).match(_joined(tokens))):
        return None
    head, *parts = _groups(found, tokens)
    players, keys = tuple(map(label_of, parts[::2])), keys_in(head + parts[0])
    if not (Key.TRICK in keys if keys else all(players)) or any(each.count(" ") > 1 for each in players):
        return None
    cards = tuple(card for part in parts[1::2] for card in _cards(part[0].word))
    trick = Statement(line, Key.TRICK, _number(head), "", cards, bool(keys), players * all(players))
    return trick, found[0].count(" ")


def _headed(listed: Statement, head: list[Token], run: str) -> Statement | None:
    """With its number, or its seat out of a head such as "Pip passed to me". None if that is prose."""
    if listed.key is Key.TRICK:
        # A date such as SAT 26 spells four spades.
        is_bare_trick = len(re.findall(SUIT, run)) >= 4 and (_number(head) or not label_of(head))
        return listed._replace(label=_number(head)) if listed.has_keyword or is_bare_trick else None
    head = [token for token in head if listed.key is Key.DEAL or token.word not in DIRECTIONS]
    part, verb = r"((?:(?!to |→ |from )\S+ )*?)", f"(?:{'|'.join(KEYWORDS)}) "
    found = re.fullmatch(f"{part}(?:{verb}{part})?(?:(?:to |→ ){part}|(from ){part})*", _joined(head))
    subject, after_verb, receiver, is_from, giver = map(label_of, _groups(found, head))
    if listed.key is Key.PASS and not (subject or after_verb or giver) and (receiver or is_from):
        return listed._replace(key=Key.RECEIVED, label=receiver)
    label = subject or after_verb or giver * (listed.key is Key.PASS)
    return listed._replace(label=label) if len(label.split()) <= 4 else None


def _listed(run: str, is_spaced: bool) -> tuple[Card, ...]:
    """`is_spaced` says that each word is one card."""
    return tuple(card for part in (run.split() if is_spaced else [run]) for card in _cards(part))


def _cards(run: str) -> list[Card]:
    """Each suit goes with the ranks before it, or each with those after."""
    letters = re.sub("[ :→]", "", run).replace("10", "T")
    ranks, suit = f"(?P<ranks>{RANK}*)", f"(?P<suit>{SUIT})"
    groups = re.finditer(suit + ranks if re.match(SUIT, letters) else ranks + suit, letters)
    return [Card(rank + group["suit"]) for group in groups for rank in group["ranks"]]


def _number(head: list[Token]) -> str:
    words = (_NUMBERS.get(token.text.lower(), token.text) for token in head)
    return next((str(int(word)) for word in words if word.isdecimal()), "")


def _joined(tokens: list[Token]) -> str:
    return "".join(f"{token.word} " for token in tokens)


def _groups(found: re.Match[str] | None, tokens: list[Token]) -> list[list[Token]]:
    """The tokens behind each group of a pattern that can't fail."""
    assert found
    spans = (found.span(group) for group in range(1, found.re.groups + 1))
    return [tokens[slice(*(found.string.count(" ", 0, max(at, 0)) for at in span))] for span in spans]
