"""A game of OpenSpiel's `hearts`, as the action numbers of its history."""

import re
from collections.abc import Sequence

from hearts.coach.handfile.text import Line, blaming
from hearts.rules import Card, Hand, HeartsError, InvalidInputError, Passing, Rules
from hearts.rules.cards import RANKS
from hearts.words import msg

_DEFAULT_RULES = Rules(queen_breaks_hearts=True)
_DIRECTIONS = (Passing.KEEP, Passing.LEFT, Passing.ACROSS, Passing.RIGHT)
_CARDS = [Card(rank + suit) for rank in RANKS for suit in "CDHS"]
_NUMBERS = re.compile(r"""(?:[a-z_. ()]+[:=(])? (?P<numbers>[-0-9\s,;"'()\[\]]+) (?:\#.*)?""", re.I | re.X)
# More than a date or a score line has.
_FEWEST = 13


def read(lines: Sequence[Line]) -> Hand | None:
    """None if the lines aren't a list of numbers. The list may be wrapped, and have a title."""
    rows = [
        (line, [int(number) for number in re.findall(r"-?[0-9]{1,9}", found["numbers"])])
        for line in lines
        if (found := _NUMBERS.fullmatch(line.text))
    ]
    games = [row for row in rows if len(row[1]) > 2 * len(_CARDS)]
    if len(games) > 1:
        raise games[1][0].error(msg("This is a second OpenSpiel game, and a file holds only one."))
    actions = [action for _, numbers in games or rows for action in numbers]
    if len(actions) < _FEWEST:
        return None
    with blaming((games or rows)[0][0]):
        return _play(actions)


def _play(actions: list[int]) -> Hand:
    direction, *moves = actions
    if direction not in range(4):
        raise InvalidInputError(
            msg("OpenSpiel's first action is the pass direction, 0 to 3, not {number}.", number=direction)
        )
    passing = _DIRECTIONS[direction]
    first_play = 52 if passing is Passing.KEEP else 64
    if len(moves) != first_play + 52:
        raise InvalidInputError(
            msg(
                "A finished OpenSpiel game that starts with {number} has {size} actions, not {count}.",
                number=direction,
                size=first_play + 53,
                count=len(actions),
            )
        )
    for move in moves:
        if move not in range(52):
            raise InvalidInputError(msg("OpenSpiel's cards are 0 to 51, not {number}.", number=move))
    cards = [_CARDS[move] for move in moves]
    hand = Hand((cards[seat:52:4] for seat in range(4)), passing, _DEFAULT_RULES)
    at = 52
    try:
        for seat in hand.to_pass:
            hand.pass_cards(seat, cards[at : at + 3])
            at += 3
        for card in cards[first_play:]:
            hand.play(card)
            at += 1
    except HeartsError as error:
        raise InvalidInputError(
            msg(
                "Action {number} breaks OpenSpiel's default rules. {cause}",
                number=at + 2,
                cause=error.sentence,
            )
        ) from None
    return hand
