"""The one explainer, behind hints and review alike. It is given a view, so it can't use a hidden card."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from hearts.coach.facts import Fact
from hearts.coach.faults import FAULTS
from hearts.coach.merits import MERITS
from hearts.coach.passes import PASS_MERITS
from hearts.coach.spot import Spot
from hearts.rules import Card, View
from hearts.rules.cards import to_set

Where = TypeVar("Where")
Move = TypeVar("Move")


def explain(view: View, cards: Sequence[Card], instead_of: Sequence[Card] = ()) -> tuple[Fact, ...]:
    """Why to choose `cards`, or nothing where no fact applies.

    With `instead_of`, only facts that tell the two choices apart are given.
    """
    if view.must_pass:
        merit = _first_fact(PASS_MERITS, view, to_set(cards), to_set(instead_of) or None)
        return (Fact("pass_instead", cards=tuple(cards)), *merit) if merit and instead_of else merit

    spot, card = Spot(view), cards[0]
    if len(view.legal_cards()) == 1:
        return (Fact("only_card", card=card),)
    if view.table.is_settled:
        return (Fact("no_points_left"),)
    if spot.cards_play_alike:
        return (Fact("cards_play_alike", cards=tuple(view.legal_cards())),)
    if not instead_of:
        return _first_fact(MERITS, spot, card, None)
    merit = _first_fact(MERITS, spot, card, instead_of[0])
    fault = _first_fact(FAULTS, spot, instead_of[0], card)
    return fault + (merit or (Fact("is_better", card=card),)) if fault else merit


def _first_fact(
    finders: Iterable[Callable[[Where, Move], Fact | None]], where: Where, move: Move, rival: Move | None
) -> tuple[Fact, ...]:
    """The first fact that holds of `move` and not of `rival`, if there is one."""
    for find in finders:
        if (fact := find(where, move)) and (rival is None or not find(where, rival)):
            return (fact,)
    return ()
