"""What every bot shares: checking the view, and randomness that depends on the view alone."""

import random
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar

from hearts.engine.seeding import view_random
from hearts.rules import Card, View
from hearts.rules.bits import CardSet, count, lowest
from hearts.rules.cards import DECK, to_cards
from hearts.rules.errors import InvalidInputError, InvalidViewError
from hearts.rules.view import as_view

_UNUSED = random.Random(0)


class Bot:
    """A player with no state between calls, so one bot can serve many seats and threads.

    A bot of your own overrides `choose_pass` and `choose_card`. The levels fill in `_pass` and `_play`.
    """

    _uses_chance: ClassVar[bool] = True
    """False skips seeding a generator from the view, which costs more than a plain level's whole choice."""

    _seed = 0
    """For a subclass whose `__init__` doesn't call this one."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = secrets.randbits(63) if seed is None else seed

    def choose_pass(self, view: View | Mapping[str, Any]) -> list[Card]:
        """Three cards to pass."""
        view = as_view(view)
        if not view.must_pass:
            raise InvalidViewError(f"Seat {view.seat} has no pass to make.")
        return list(to_cards(self._pass(view, self._random(view))))

    def choose_card(self, view: View | Mapping[str, Any]) -> Card:
        """A legal card to play."""
        view = as_view(view)
        legal = view.legal
        if not legal:
            raise InvalidViewError(f"It isn't seat {view.seat}'s turn to play.")
        return DECK[self._play(view, self._random(view)) if count(legal) > 1 else lowest(legal)]

    def choose(self, view: View | Mapping[str, Any]) -> list[Card]:
        """Whichever the view asks for: three cards to pass, or one to play."""
        view = as_view(view)
        return self.choose_pass(view) if view.must_pass else [self.choose_card(view)]

    def _random(self, view: View) -> random.Random:
        return view_random(view, self._seed) if self._uses_chance else _UNUSED

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        """The three cards to pass."""
        raise InvalidInputError(f"{type(self).__name__} needs a choose_pass(view) method.")

    def _play(self, view: View, rng: random.Random) -> int:
        """The number of the card to play, when more than one is legal."""
        raise InvalidInputError(f"{type(self).__name__} needs a choose_card(view) method.")
