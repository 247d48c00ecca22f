"""The one explainer, behind hints and review alike. It is given a view, so it can't use a hidden card."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from hearts.coach.faults import FAULTS
from hearts.coach.merits import MERITS
from hearts.coach.passes import PASS_MERITS
from hearts.coach.spot import Spot
from hearts.coach.words import labels, third_person
from hearts.rules import Card, View
from hearts.rules.cards import to_set

Where = TypeVar("Where")
Move = TypeVar("Move")


def explain(
    view: View, cards: Sequence[Card], names: Sequence[str] | None, instead_of: Sequence[Card] = ()
) -> str | None:
    """Why to choose `cards`, or None where no fact applies.

    With `instead_of`, only facts that tell the two choices apart are given.
    """
    if view.must_pass:
        merit = _first_fact(PASS_MERITS, view, to_set(cards), to_set(instead_of) or None)
        return f"Pass the {labels(cards)} instead. {merit}" if merit and instead_of else merit

    spot, card = Spot(view, third_person(names)), cards[0]
    if len(view.legal_cards()) == 1:
        return f"The {card.label} is the only card that you may play."
    if view.table.is_settled:
        return "No points are left to take, so any card will do."
    if spot.cards_play_alike:
        return f"The {labels(view.legal_cards())} play alike: nobody else has a card between them."
    if not instead_of:
        return _first_fact(MERITS, spot, card, None)
    merit = _first_fact(MERITS, spot, card, instead_of[0])
    fault = _first_fact(FAULTS, spot, instead_of[0], card)
    return f"{fault} {merit or f'The {card.label} is better.'}" if fault else merit


def _first_fact(
    facts: Iterable[Callable[[Where, Move], str | None]], where: Where, move: Move, rival: Move | None
) -> str | None:
    """The first fact that holds of `move` and not of `rival`."""
    for fact in facts:
        if (sentence := fact(where, move)) and (rival is None or not fact(where, rival)):
            return sentence
    return None
