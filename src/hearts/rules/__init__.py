"""The rules of Hearts, on the standard library alone."""

from hearts.rules.cards import Card, random_deal
from hearts.rules.errors import HeartsError, IllegalMoveError, InvalidInputError
from hearts.rules.hand import Hand
from hearts.rules.match import Match
from hearts.rules.options import Passing, Rules
from hearts.rules.view import View

__all__ = [
    "Card",
    "Hand",
    "HeartsError",
    "IllegalMoveError",
    "InvalidInputError",
    "Match",
    "Passing",
    "Rules",
    "View",
    "random_deal",
]
