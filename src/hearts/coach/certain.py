"""The certain facts that tell one choice from another. They come from the view alone."""

from collections.abc import Callable, Iterator, Sequence

from hearts.coach.causes import Cause
from hearts.coach.facts import Fact
from hearts.coach.faults import FAULTS
from hearts.coach.merits import MERITS
from hearts.coach.passes import PASS_FAULTS, PASS_MERITS
from hearts.coach.spot import Spot
from hearts.rules import Card, View
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_set

Found = Iterator[tuple[Fact, Cause]]
"""Facts from the most telling to the least, each with the cost that it speaks of."""


def no_choice(view: View) -> Fact | None:
    """Why it doesn't matter which card is played."""
    legal = view.legal_cards()
    if view.must_pass:
        return None
    if len(legal) == 1:
        return Fact("only_card", card=legal[0])
    if view.table.is_settled:
        return Fact("no_points_left")
    return Fact("cards_play_alike", cards=tuple(legal)) if Spot(view).play_alike(*legal) else None


def merits(view: View, cards: Sequence[Card], rival: Sequence[Card] = ()) -> Found:
    """What speaks for `cards` and not for `rival`. A pass needs no rival."""
    return (
        _of_a_pass(PASS_MERITS, view, cards, rival)
        if view.must_pass
        else _of_a_card(MERITS, view, *cards, *rival)
    )


def faults(view: View, cards: Sequence[Card], rival: Sequence[Card]) -> Found:
    """What speaks against `cards` and not against `rival`."""
    return (
        _of_a_pass(PASS_FAULTS, view, cards, rival)
        if view.must_pass
        else _of_a_card(FAULTS, view, *cards, *rival)
    )


def _of_a_card(
    finders: Sequence[tuple[Callable[[Spot, Card], Fact | None], Cause]], view: View, card: Card, rival: Card
) -> Found:
    spot = Spot(view)
    for find, cause in finders:
        if (fact := find(spot, card)) and not find(spot, rival):
            yield fact, cause


def _of_a_pass(
    finders: Sequence[tuple[Callable[[View, CardSet, CardSet], Iterator[Fact]], Cause]],
    view: View,
    cards: Sequence[Card],
    rival: Sequence[Card],
) -> Found:
    given = to_set(cards)
    apart = given ^ to_set(rival) if rival else view.held
    for find, cause in finders:
        shared = {(fact.kind, fact.suit) for fact in find(view, to_set(rival), apart)} if rival else ()
        yield from (
            (fact, cause) for fact in find(view, given, apart) if (fact.kind, fact.suit) not in shared
        )
