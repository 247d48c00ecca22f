"""Puzzles made of the costly choices in a reviewed hand."""

from collections.abc import Iterator, Mapping
from typing import Any

from hearts.coach.review import choices_made
from hearts.puzzles.puzzle import Puzzle, key_of, with_alike
from hearts.puzzles.themes import theme_of
from hearts.rules import Hand
from hearts.rules.cards import parse_cards

_COSTLY = 2.0


def mistakes_in(hand: Hand, review: Mapping[str, Any]) -> Iterator[Puzzle]:
    """`review` is as it is stored. The coach may allow other answers than those `accepted` here."""
    skipped = {None, *range(52)} - {choice["at"] for choice in review["choices"]}
    made = choices_made(hand, review["seat"], skip=skipped)
    for (view, _), choice in zip(made, review["choices"], strict=True):
        is_for_the_match = choice["verdict"] == "match_mistake"
        if is_for_the_match or (choice["mistake"] and choice["loss"] >= _COSTLY):
            theme = theme_of(view, (fact["kind"] for fact in choice["reason"]), is_for_the_match)
            accepted = with_alike(view, [parse_cards(choice["best"])])
            yield Puzzle(key_of(view), theme, None, view.to_json(), accepted, choice)
