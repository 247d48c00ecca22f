"""A game of OpenSpiel's `hearts`, as the action numbers of its history."""

import re

from hearts.handfile import faults
from hearts.handfile.cards import Statement
from hearts.handfile.lines import Transcript
from hearts.handfile.text import HandFileError, blaming
from hearts.handfile.tokens import Key
from hearts.rules import Card, Hand, HeartsError, Passing, Rules
from hearts.rules.cards import RANKS

_DEFAULT_RULES = Rules(queen_breaks_hearts=True)
_DIRECTIONS = (Passing.KEEP, Passing.LEFT, Passing.ACROSS, Passing.RIGHT)
_CARDS = [Card(rank + suit) for rank in RANKS for suit in "CDHS"]
_NUMBERS = re.compile(r"""(?:[a-z_. ()]+[:=(])? (?P<numbers>[-0-9\s,;"'()\[\]]+) (?:\#.*)?""", re.I | re.X)
# More than a date or a score line has.
_FEWEST = 13


def expanded(file: Transcript) -> Transcript:
    """If the file lists no cards, with those that its numbers stand for. The list may be wrapped."""
    if any(each.cards for each in file.statements):
        return file
    rows = {
        each.line: [int(number) for number in re.findall(r"-?[0-9]{1,9}", found["numbers"])]
        for each in file.of(Key.NOTE)
        if (found := _NUMBERS.fullmatch(each.line.text))
    }
    games = [line for line, numbers in rows.items() if len(numbers) > 2 * len(_CARDS)]
    if len(games) > 1:
        raise HandFileError(faults.SECOND_GAME, games[1])
    actions = [action for line in games or rows for action in rows[line]]
    if len(actions) < _FEWEST:
        raise HandFileError(faults.NO_HAND)
    rules = file.rules if file.overruled or file.of(Key.RULES) else _DEFAULT_RULES
    with blaming(line := min(games or rows)._replace(text="")):
        hand = _play(actions)
    stated = [each for each in file.statements if each.line not in (games or rows)]
    stated += [Statement(line, Key.PASSING, value=hand.passing)]
    stated += [Statement(line, Key.DEAL, str(seat), cards=cards) for seat, cards in enumerate(hand.deal)]
    stated += [
        Statement(line, Key.TRICK, cards=tuple(c for _, c in each.plays)) for each in hand.table.tricks
    ]
    return Transcript(stated, rules, file.overruled)


def _play(actions: list[int]) -> Hand:
    direction, *moves = actions
    if direction not in range(4):
        raise HandFileError(faults.FIRST_ACTION, number=direction)
    first_play = 64 if direction else 52
    if len(moves) != first_play + 52:
        raise HandFileError(faults.ACTION_COUNT, number=direction, size=first_play + 53, count=len(actions))
    if strays := [move for move in moves if move not in range(52)]:
        raise HandFileError(faults.ACTION_RANGE, number=strays[0])
    cards = [_CARDS[move] for move in moves]
    hand = Hand((cards[seat:52:4] for seat in range(4)), _DIRECTIONS[direction], _DEFAULT_RULES)
    try:
        for seat in hand.to_pass:
            at = 52 + 3 * seat
            hand.pass_cards(seat, cards[at : at + 3])
        for at in range(first_play, len(cards)):
            hand.play(cards[at])
    except HeartsError as error:
        raise HandFileError(faults.ILLEGAL_ACTION, number=at + 2, cause=error.sentence) from None
    return hand
