"""The tokenizer, and the few words that the format knows."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from hearts.rules import Passing
from hearts.rules.cards import RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS


class Key(StrEnum):
    """What a line states."""

    RECEIVED = "Received"
    PASS = "Pass"
    TRICK = "Trick"
    DEAL = "Deal"
    UNPLAYED = "Unplayed"  # What a seat still holds, in an unfinished hand.
    PASSING = "Passing"
    RULES = "Rules"
    TOTALS = "Totals"
    TARGET = "Target"
    SEAT = "Seat"
    NAME = "Name"
    PLAYERS = "Players"
    SITTER = "Sitter"  # "West: Ann", which is a name unless it stands alone.
    CLAIM = "Claim"  # "I was West", which gives the seat if it ends in one.
    NOTE = "Note"  # Anything that isn't understood.


class Token(NamedTuple):
    text: str
    word: str
    """In lower case, unless it may spell cards: then it is ranks and suits, as `SQ105` for `♠q105`."""


_KEYWORDS = {
    Key.RECEIVED: "received receives receive recieved receiving got gets given",
    Key.PASS: "pass passes passed passing gave gives",
    Key.TRICK: "trick tricks round play plays",
    Key.DEAL: "deal deals dealt hand hands holding holdings holds held had has",
}
KEYWORDS = {word: key for key, words in _KEYWORDS.items() for word in words.split()}
DIRECTIONS = {
    **dict.fromkeys(["left", "clockwise"], Passing.LEFT),
    **dict.fromkeys(["right", "anticlockwise", "counterclockwise"], Passing.RIGHT),
    **dict.fromkeys(["across", "opposite"], Passing.ACROSS),
    **dict.fromkeys(["keep", "keeper", "hold", "none", "no"], Passing.KEEP),
}
_FILLER = "the of for by on was were is are with cards card before after starting original initial away back"
FILLER = [*_FILLER.split(), "played", "led", "leads", "lead", ":", "→", *SUIT_SYMBOLS]
_NO_LABEL = {*FILLER, *KEYWORDS}

RANK, SUIT = f"(?:10|[{RANKS}])", f"[{SUITS}]"
CARDS = f"(?:(?:{RANK}+{SUIT})+|(?:{SUIT}{RANK}+)+)"
"""A word that spells cards by itself, unlike a lone rank or suit."""

_RANK_NAMES = "two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace"
_SPELLED = dict(zip(_RANK_NAMES.split("|"), [*RANKS[:8], "10", *RANKS[9:]], strict=True))
_SPELLED |= {name[:end]: suit for name, suit in zip(SUIT_NAMES, SUITS, strict=True) for end in (None, -1)}
_SYMBOLS = str.maketrans("♧♢♤♡❤", SUIT_SYMBOLS + "♥", "\ufe0e\ufe0f")
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)
_TOKEN = re.compile(
    rf"(?i:\b(?:the )?({RANK}|{_RANK_NAMES}) of ((?:{'?|'.join(SUIT_NAMES)}?)\b|[{SUIT_SYMBOLS}]))"
    r"""|[:→]|[^][\s:→,;"'\u2018-\u201f`(){}<>|/\\.=*_~!?&+·•…\u2010-\u2015−-]+"""
)
_MOST_TOKENS = 80
_HOLDING = f"({RANK}*+|-)"
_RESPELLINGS = {
    r"\b(trick|round|deal|hand|pass|seat|player|name) ?(?:#|no\b\.?|number)? ?(?=[0-9])": r"\1 ",
    r"#.*|\s//.*|(?<=[^\s,;])['’]s\b": "",
    r"^\W*[TR](?=[0-9]{1,2}\b)": "trick ",
    r"^\W*([0-9]{1,2})[.)](?![0-9]+\W)": r"\1: ",
    r"\b([0-9]{1,2})(?-i:st|nd|rd|th)\b": r"\1",
    r"\bP(?=[0-4]\b)": "player ",
    r"[-=]+>": "→",
    rf"\b(?-i:([NESW])({RANK}{SUIT}))\b": r"\1: \2",
    # Bridge's notation, in which the suits go from spades down.
    rf"(?<![\w.]){_HOLDING}\.{_HOLDING}\.{_HOLDING}\.{_HOLDING}(?![\w.])(?<=\S{{16}})": r"♠\1 ♥\2 ♦\3 ♣\4",
}


@lru_cache(512)
def plain(text: str) -> str:
    """Without its comment, and with one spelling where keyboards offer several."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = visible.translate(_SYMBOLS)
    for pattern, respelling in _RESPELLINGS.items():
        text = re.sub(pattern, respelling, text, flags=re.IGNORECASE)
    return text.strip()


@lru_cache(512)
def tokenize(text: str) -> list[Token]:
    """Colons and arrows are tokens. Other punctuation only parts them, as "and" does."""
    found = (Token(each[0], _word(each)) for each in islice(_TOKEN.finditer(plain(text)), _MOST_TOKENS))
    return [token for token in found if token.word not in ("and", "then", "void", "none")]


def keys_in(tokens: Iterable[Token]) -> list[Key]:
    named = {KEYWORDS.get(token.word) for token in tokens}
    return [key for key in Key if key in named]


def label_of(tokens: Iterable[Token]) -> str:
    """What is left to name a seat, in the one spelling by which labels are compared."""
    kept = (token.text.casefold() for token in tokens if _NO_LABEL.isdisjoint(token))
    return " ".join(str(int(word)) if word.isdecimal() else word for word in kept)


def _word(token: re.Match[str]) -> str:
    text, parts = token[0], token.groups() if token[1] else [token[0]]
    word = "".join(_SPELLED.get(part.lower(), part.upper()) for part in parts).translate(_LETTERS)
    if text.isalpha() and len(word) > 2:
        # Names and prose, such as Kat and "had", can be made of the same letters.
        is_cards = not text.istitle() and re.fullmatch(f"{CARDS}|{RANK}+", word)
    else:
        # Two suits, as in D♠, are a card in another language.
        is_cards = re.fullmatch(f"(?!{SUIT}{{2}}$)(?:{RANK}|{SUIT})+", word)
    return word if is_cards else text.casefold()
