"""Hints, the review of a finished hand, and the hand file. What isn't named here is private.

Importing this package doesn't load Numba: Master is loaded by the first hint or review.
"""

from hearts.coach.choice import Choice
from hearts.coach.facts import Fact
from hearts.coach.hints import Hint, hint
from hearts.coach.review import Review, review_choice, review_hand
from hearts.coach.wording import show_review
from hearts.handfile import FILE_LIMIT, HandFileError, HandRecord, read_hand, write_hand

__all__ = [
    "FILE_LIMIT",
    "Choice",
    "Fact",
    "HandFileError",
    "HandRecord",
    "Hint",
    "Review",
    "hint",
    "read_hand",
    "review_choice",
    "review_hand",
    "show_review",
    "write_hand",
]
