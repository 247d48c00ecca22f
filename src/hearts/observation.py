"""A view as an array, and cards as actions: what the environments give a learner, and the way to a bot."""

from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots import Bot
from hearts.rules import Card, IllegalMoveError, Passing, View
from hearts.rules.bits import CardSet
from hearts.rules.cards import DECK, parse_cards, to_cards, to_set
from hearts.rules.errors import quoted
from hearts.rules.table import not_held
from hearts.rules.view import as_view

__all__ = ["CARDS", "FIELDS", "SIZE", "PolicyBot", "action_mask", "observe"]

Bits: TypeAlias = NDArray[np.int8]

CARDS = DECK
"""The card of each action."""

# `batch/kernels.py` writes the same fields in the same order.
_WIDTHS = {
    "hand": 52,
    "passed": 52,
    "received": 52,
    "trick": 52,
    "winning": 52,
    "played": 4 * 52,
    "taken": 4 * 52,
    "voids": 4 * 4,
    "direction": 4,
    "passing": 1,
    "rules": 8,
}
FIELDS = {
    name: slice(end - width, end)
    for (name, width), end in zip(_WIDTHS.items(), accumulate(_WIDTHS.values()), strict=True)
}
SIZE = sum(_WIDTHS.values())


def observe(view: View | Mapping[str, Any], chosen: Iterable[str] = ()) -> Bits:
    """`chosen` holds the cards picked so far for a pass, which takes three actions."""
    view, picked = as_view(view), to_set(parse_cards(chosen))
    table = view.table
    played = voids = led = 0
    for index, (seat, card) in enumerate(view.plays):
        place = (seat - view.seat) % 4
        led = led if index % 4 else card.suit
        played |= card.bit << 52 * place
        voids |= (card.suit != led) << 4 * place + led
    values = {
        "hand": view.held & ~picked,
        "passed": to_set(view.passed) | picked,
        "received": to_set(view.received),
        "trick": table.played & ~table.gathered,
        "winning": table.best.card.bit if table.best else 0,
        "played": played,
        "taken": sum(table.taken[(view.seat + place) % 4] << 52 * place for place in range(4)),
        "voids": voids,
        "direction": 1 << view.passing.offset,
        "passing": view.passing is not Passing.KEEP and not view.received,
        "rules": view.rules.flags % (1 << _WIDTHS["rules"]),
    }
    return _unpacked(sum(values[name] << field.start for name, field in FIELDS.items()), SIZE)


def action_mask(view: View | Mapping[str, Any], chosen: Iterable[str] = ()) -> Bits:
    """A 1 for each legal action. It is all 0 when nothing is asked of the seat."""
    return _unpacked(_choices(as_view(view), parse_cards(chosen)), 52)


def card_of(action: object, view: View, chosen: Iterable[Card]) -> Card:
    """The card of an action, if it is legal."""
    legal = _choices(view, chosen)
    number = np.asarray(action)
    if number.shape or number.dtype.kind not in "iu" or not 0 <= number < 52:
        raise refusal(action, "An action is a whole number from 0 to 51.", legal)
    card = CARDS[int(number)]
    if not card.bit & legal:
        cause = not_held(card) if view.must_pass else view.table.refusal(view.held, card)
        raise refusal(action, str(cause), legal)
    return card


def refusal(action: object, cause: str, legal: CardSet) -> IllegalMoveError:
    shown = quoted(action.item() if isinstance(action, np.generic) else action)
    choices = ", ".join(f"{card.number} ({card})" for card in to_cards(legal))
    return IllegalMoveError(f"Action {shown} is illegal. {cause} Legal: {choices}.")


class PolicyBot(Bot):
    """A bot made of a function from an observation and an action mask to an action."""

    def __init__(self, policy: Callable[[Bits, Bits], SupportsIndex]) -> None:
        self._policy = policy

    def choose_pass(self, view: View | Mapping[str, Any]) -> list[Card]:
        view, chosen = as_view(view), list[Card]()
        for _ in range(3):
            chosen.append(self._act(view, chosen))
        return chosen

    def choose_card(self, view: View | Mapping[str, Any]) -> Card:
        return self._act(as_view(view), [])

    def _act(self, view: View, chosen: list[Card]) -> Card:
        return card_of(self._policy(observe(view, chosen), action_mask(view, chosen)), view, chosen)


def _choices(view: View, chosen: Iterable[Card]) -> CardSet:
    return view.held & ~to_set(chosen) if view.must_pass else view.legal


def _unpacked(number: int, width: int) -> Bits:
    packed = np.frombuffer(number.to_bytes(width // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=width, bitorder="little").view(np.int8)
