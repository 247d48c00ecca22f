"""Puzzles made of the costly choices in a reviewed hand."""

from collections.abc import Iterator, Mapping
from typing import Any

from hearts.coach.choice import SMALLEST_LESSON
from hearts.coach.review import choices_made
from hearts.puzzles.puzzle import Puzzle, key_of
from hearts.rules import Hand


def mistakes_in(hand: Hand, review: Mapping[str, Any]) -> Iterator[Puzzle]:
    """`review` is as it is stored."""
    skipped = {None, *range(52)} - {choice["at"] for choice in review["choices"]}
    made = choices_made(hand, review["seat"], skip=skipped)
    for (view, _), choice in zip(made, review["choices"], strict=True):
        if min(choice["cost"], choice["loss"]) >= SMALLEST_LESSON:
            yield Puzzle(key_of(view), choice["plan"], None, view.to_json(), made=choice["cards"])
