"""The words of a line, and the cards that a run of them spells."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from hearts.rules import Card
from hearts.rules.cards import RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_SPELLED = {
    **dict(zip(_RANK_NAMES.split(), RANKS, strict=True)),
    **dict(zip(SUIT_NAMES, SUITS, strict=True)),
    **{name[:-1]: suit for name, suit in zip(SUIT_NAMES, SUITS, strict=True)},
    **dict.fromkeys([":", "→", "and", "then", "void", "none"], ""),
}
_SYMBOLS = str.maketrans("♧♢♤♡❤", SUIT_SYMBOLS + "♥", "\ufe0e\ufe0f")
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)
_RANK, _SUIT = f"[{RANKS}]", f"[{SUITS}]"
_RANKS_FIRST, _SUIT_FIRST = f"(?P<ranks>{_RANK}*)(?P<suit>{_SUIT})", f"(?P<suit>{_SUIT})(?P<ranks>{_RANK}*)"
_WHOLE = re.compile(f"(?:{_RANK}+{_SUIT})+|(?:{_SUIT}{_RANK}+)+")
_WORD = re.compile(r"""[:→]|[^][\s:→,;"'\u2018-\u201f`(){}<>|/\\.=*_~!?&+·•…\u2010-\u2015−-]+""")
_COMMENT = re.compile(r"#.*|\s//.*")
_HOLDING = f"((?:10|{_RANK})*+|-)"

_RESPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in [
        (r"\b(trick|round|deal|hand|pass|seat|player|name) ?(?:#|no\b\.?|number)? ?(?=[0-9])", r"\1 "),
        (r"^\W*[TR](?=[0-9]{1,2}\b)", "trick "),
        (r"\b([0-9]{1,2})(?-i:st|nd|rd|th)\b", r"\1"),
        (r"\bP(?=[0-4]\b)", "player "),
        (r"(?<=[^\s,;])['’]s\b", ""),
        (r"[-=]+>", "→"),
        (rf"\b(?-i:([NESW])((?:10|{_RANK}){_SUIT}))\b", r"\1: \2"),
        # Bridge's notation, in which the suits go from spades down.
        (
            rf"(?<![\w.]){_HOLDING}\.{_HOLDING}\.{_HOLDING}\.{_HOLDING}(?![\w.])(?<=\S{{16}})",
            r"♠\1 ♥\2 ♦\3 ♣\4",
        ),
    ]
]
_RANK_OF_SUIT = re.compile(r"\b(?:the )?(\w+) of (\w+)\b", re.IGNORECASE)


def plain(text: str) -> str:
    """Without its comment, and with one spelling where keyboards offer several."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = visible.translate(_SYMBOLS)
    for pattern, respelling in _RESPELLINGS:
        text = pattern.sub(respelling, text)
    return _COMMENT.sub("", text)


def split(text: str) -> list[str]:
    """Colons and arrows count as words. Other punctuation only parts them."""
    return _WORD.findall(_RANK_OF_SUIT.sub(_as_card, text))


def _as_card(found: re.Match[str]) -> str:
    card = f"{letters(found[1])}{letters(found[2])}"
    return card if re.fullmatch(_RANK + _SUIT, card) else found[0]


@lru_cache(1024)
def letters(word: str) -> str | None:
    """The ranks and suits in a word: `♠Q105` gives `SQT5`. None if it is no part of a list of cards."""
    if word.lower() in _SPELLED:
        return _SPELLED[word.lower()]
    found = word.upper().translate(_LETTERS).replace("10", "T")
    if word.isalpha() and len(word) > 2:
        # Names and prose, such as Kat and "had", can be made of the same letters.
        is_cards = not word.istitle() and (_WHOLE.fullmatch(found) or re.fullmatch(f"{_RANK}+", found))
        return found if is_cards else None
    return found if re.fullmatch(f"[{RANKS}{SUITS}]+", found) else None


def is_whole(word: str) -> bool:
    """Whether it spells cards by itself, unlike a lone rank or suit."""
    return bool(_WHOLE.fullmatch(letters(word) or ""))


def cards_of(words: Sequence[str]) -> tuple[Card, ...]:
    """Each suit goes with the ranks before it, or each with those after. Whole words may differ in that."""
    parts = [found for word in words if (found := letters(word))]
    if not all(_WHOLE.fullmatch(part) or part in SUITS for part in parts):
        parts = ["".join(parts)]
    cards = []
    for part in parts:
        if part[0] in RANKS and part[-1] in RANKS:
            return ()
        for group in re.finditer(_RANKS_FIRST if part[0] in RANKS else _SUIT_FIRST, part):
            cards += [Card(rank + group["suit"]) for rank in group["ranks"]]
    return tuple(cards)
