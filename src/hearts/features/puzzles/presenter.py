"""A puzzle as the table shows it. It is made from the view, so it can't hold the answer."""

from collections.abc import Iterator
from itertools import count
from typing import get_args

from pydantic import TypeAdapter

from hearts.coach.plans import Plan
from hearts.features.puzzles.schemas import Attempt, PosedPuzzle, Sitter
from hearts.game import events
from hearts.game.hand_log import receivers
from hearts.game.seating import Character
from hearts.game.view.schemas import SeatView
from hearts.game.view.state import refusals
from hearts.i18n import msg, say
from hearts.puzzles.puzzle import Puzzle
from hearts.rules import View
from hearts.rules.cards import to_cards, to_set
from hearts.rules.scoring import NO_TOTALS
from hearts.rules.table import Table

_seat_view = TypeAdapter(SeatView).validate_python


def pose(puzzle_id: str, puzzle: Puzzle, theme: Plan | None, attempt: Attempt | None) -> PosedPuzzle:
    view = puzzle.view
    legal: list[str] = list(view.hand if view.must_pass else view.legal_cards())
    return PosedPuzzle(
        id=puzzle_id,
        view=_seat_view({"totals": NO_TOTALS, "target": None} | puzzle.position),
        players=sitters(view),
        events=list(_events(view)),
        phase="pass" if view.must_pass else "play",
        legal=legal,
        refusals=refusals(view, legal),
        receivers=receivers(view.passing),
        theme=theme and theme.said(),
        difficulty=puzzle.difficulty,
        own=puzzle.is_own,
        attempt=attempt,
    )


def sitters(view: View) -> list[Sitter]:
    """The animals take the other seats, even in a mistake made among friends, whose names aren't kept."""
    animals = [(None, *get_args(Character))[seat - view.seat] for seat in range(4)]
    return [
        Sitter(
            animal.title() if animal else say(msg("You")),
            "bot" if animal else "person",
            animal,
            view.rules.side(seat),
        )
        for seat, animal in enumerate(animals)
    ]


def names(view: View) -> list[str]:
    return [sitter.name for sitter in sitters(view)]


def _events(view: View) -> Iterator[events.Event]:
    """The hand so far, as this seat saw it."""
    n, passing = count(1), view.passing
    held = view.held | to_set(card for seat, card in view.plays if seat == view.seat)
    dealt = to_cards(held & ~to_set(view.received) | to_set(view.passed))
    totals = list(view.totals or NO_TOTALS)
    yield events.DealEvent(next(n), "deal", 1, passing, list(dealt), totals, receivers(passing))
    if view.received:
        for seat in range(4):
            yield events.PassEvent(next(n), "pass", seat, list(view.passed if seat == view.seat else ()))
        yield events.ReceiveEvent(next(n), "receive", list(view.received), passing.giver(view.seat))
    table = Table(view.rules)
    for play in view.plays:
        table.add(play)
        broken = table.hearts_broken
        yield events.PlayEvent(next(n), "play", *play, broken)
        if table.best is None:
            _, winner, worth = table.tricks[-1]
            yield events.TrickEvent(
                next(n), "trick", winner, worth, list(table.points), table.lantern, broken
            )
