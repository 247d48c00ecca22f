"""The card game Hearts. Importing this package loads the rules and nothing else."""

from hearts.rules import (
    Card,
    Hand,
    HeartsError,
    IllegalMoveError,
    InvalidInputError,
    Match,
    Rules,
    View,
    random_deal,
)

__all__ = [
    "Card",
    "Hand",
    "HeartsError",
    "IllegalMoveError",
    "InvalidInputError",
    "Match",
    "Rules",
    "View",
    "random_deal",
]
