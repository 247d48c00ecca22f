"""What a seat can deduce about the cards it can't see, and whether its view is possible at all."""

from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import first_repeat, to_set
from hearts.rules.errors import InvalidViewError
from hearts.rules.options import Passing
from hearts.rules.table import Table

if TYPE_CHECKING:
    from hearts.rules.view import View


@dataclass(frozen=True)
class Knowledge:
    possible: tuple[CardSet, ...]
    """For each seat, the cards it may hold now. For the viewer, exactly its hand."""
    sizes: tuple[int, ...]
    """How many cards each seat holds. A pass in transit is counted with its receiver."""


def deduce(view: "View") -> Knowledge:
    return _known_at(view, view.held, view.table)


def check_possible(view: "View") -> None:
    """Raise `InvalidViewError` unless some hand leads to this view."""
    held = view.held | to_set(card for seat, card in view.plays if seat == view.seat)
    if view.passing is not view.rules.passing(view.passing):
        raise InvalidViewError(f"Under no_passing, the passing is keep, not {view.passing}.")
    _check_own_cards(view, held)

    table = Table(view.rules)
    for play in view.plays:
        seat, card = play
        if table.plays and seat != table.turn:
            raise InvalidViewError(f"Seat {seat} plays the {card.label} out of turn.")
        if not _possible_at(view, held, table)[seat] & card.bit:
            raise InvalidViewError(f"Seat {seat} can't hold the {card.label}, given the pass and its plays.")
        if refusal := table.refusal(held if seat == view.seat else card.bit, card):
            raise InvalidViewError(f"Seat {seat} can't have played the {card.label}. {refusal}")
        held &= ~card.bit
        table.add(play)

    if view.plays and not can_be_dealt(_known_at(view, held, table), bits.ALL_CARDS & ~table.played):
        raise InvalidViewError("No deal fits this view: the unseen cards don't fit the suits shown out.")


def can_be_dealt(known: Knowledge, unplayed: CardSet) -> bool:
    """Hall's condition: no group of seats is left with more cards than it has room for."""
    for group_size in range(4):
        for group in combinations(range(4), group_size):
            forced = unplayed
            for seat in set(range(4)).difference(group):
                forced &= ~known.possible[seat]
            if bits.count(forced) > sum(known.sizes[seat] for seat in group):
                return False
    return True


def _known_at(view: "View", held: CardSet, table: Table) -> Knowledge:
    sizes = [13 - len(table.tricks)] * 4
    for seat, _ in table.trick:
        sizes[seat] -= 1
    sizes[view.seat] = bits.count(held)
    return Knowledge(tuple(_possible_at(view, held, table)), tuple(sizes))


def _possible_at(view: "View", held: CardSet, table: Table) -> list[CardSet]:
    unseen, passed = bits.ALL_CARDS & ~held & ~table.played, to_set(view.passed)
    receiver = view.passing.receiver(view.seat)
    possible = [
        unseen & ~ruled_out & ~(0 if seat == receiver else passed)
        for seat, ruled_out in enumerate(table.ruled_out)
    ]
    possible[view.seat] = held
    return possible


def _check_own_cards(view: "View", own: CardSet) -> None:
    if repeat := first_repeat([*view.hand, *(card for _, card in view.plays)]):
        raise InvalidViewError(f"The {repeat.label} appears twice in the hand and the plays.")
    for name, cards in (("passed", view.passed), ("received", view.received)):
        if cards and view.passing is Passing.KEEP:
            raise InvalidViewError(f"Nothing is {name} in a keep hand.")
        if cards and not len(cards) == len(set(cards)) == 3:
            raise InvalidViewError(f"The {name} cards must be three different cards.")
    if view.received and not view.passed:
        raise InvalidViewError("A seat receives cards only after it has passed.")
    if view.plays and view.passing is not Passing.KEEP and not view.received:
        raise InvalidViewError("Cards are played, but the pass isn't finished.")
    if to_set(view.passed) & own:
        raise InvalidViewError("The seat holds or has played a card that it passed away.")
    if to_set(view.received) & ~own:
        raise InvalidViewError("A received card is neither in the hand nor among the seat's plays.")
    expected = 13 - len(view.passed) + len(view.received)
    if bits.count(own) != expected:
        raise InvalidViewError(f"The seat's hand and plays come to {bits.count(own)} cards, not {expected}.")
