"""Hints, the review of a finished hand, and the hand file. What isn't named here is private.

Importing this package doesn't load Numba: Master is loaded by the first hint or review.
"""

from hearts.coach.handfile import HandFileError, HandRecord, read_hand, write_hand
from hearts.coach.hints import Hint, hint
from hearts.coach.review import Choice, Review, review_choice, review_hand
from hearts.coach.text import FILE_LIMIT

__all__ = [
    "FILE_LIMIT",
    "Choice",
    "HandFileError",
    "HandRecord",
    "Hint",
    "Review",
    "hint",
    "read_hand",
    "review_choice",
    "review_hand",
    "write_hand",
]
