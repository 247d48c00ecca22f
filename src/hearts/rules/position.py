"""A hand at any moment, with as much of it as someone knows: at least one seat's cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import Card, Deal, first_repeat, to_cards, to_set
from hearts.rules.errors import InvalidPositionError
from hearts.rules.options import STANDARD, Passing, Rules
from hearts.rules.table import Play, Table
from hearts.rules.tracker import Tracker
from hearts.rules.view import SEAT_NAMES, View

NO_CARDS: Deal = ((), (), (), ())


class Move(NamedTuple):
    """A pass, or a play."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Position:
    """Raises `InvalidPositionError`, with the cause, unless some deal fits it."""

    seat: int
    passing: Passing
    deal: Deal
    """Before the pass. Any other seat's may be empty."""
    moves: tuple[Move, ...] = ()
    """The passes that are known, and then the plays."""
    held: Deal = NO_CARDS
    """Any further cards that a seat is known to have held after the pass."""
    rules: Rules = STANDARD
    totals: tuple[int, ...] | None = None
    target: int | None = None
    names: tuple[str, ...] = SEAT_NAMES
    """An empty one is "you"."""

    def __post_init__(self) -> None:
        if self.passing is not self.rules.passing(self.passing):
            raise InvalidPositionError(msg("This hand has a pass, but the house rules have none."))
        if not self.deal[self.seat] or any(len(cards) not in (0, 13) for cards in self.deal):
            raise InvalidPositionError(msg("A seat is dealt 13 cards."))
        _check_once((card for cards in self.deal for card in cards), msg("The {card} is dealt twice."))
        self._check_passes()
        _ = self._tracker

    def after(self, move: Move) -> "Position":
        return replace(self, moves=(*self.moves, move))

    @property
    def table(self) -> Table:
        return self._tracker.table

    @cached_property
    def passes(self) -> Deal:
        """Empty where it isn't made, or isn't known."""
        made = {seat: cards for seat, cards in self.moves if len(cards) != 1}
        return tuple(to_cards(to_set(made.get(seat, ()))) for seat in range(4))

    @cached_property
    def to_pass(self) -> list[int]:
        """The passes that play can't start without, in the order that they are asked for."""
        needed = [self.seat, self.passing.giver(self.seat), *(seat for seat in range(4) if self._dealt[seat])]
        waiting = [seat for seat in dict.fromkeys(needed) if not self.passes[seat]]
        return [] if self.passing is Passing.KEEP else waiting

    @cached_property
    def to_move(self) -> list[int]:
        """One seat, or none at the end, or each that could hold the 2♣ and lead."""
        if self.to_pass:
            return self.to_pass[:1]
        if self.table.plays:
            return [] if self.table.turn is None else [self.table.turn]
        return [seat for seat in range(4) if self.may_hold[seat] & bits.TWO_OF_CLUBS]

    def possible(self, seat: int) -> CardSet:
        """The cards that a seat which is to move could pass or play."""
        return self.may_hold[seat] if self.to_pass else self._tracker.playable(seat)

    @cached_property
    def may_hold(self) -> tuple[CardSet, ...]:
        """By seat. Until the pass is over, these are the cards as dealt."""
        if not self.to_pass:
            return tuple(map(self._tracker.may_hold, range(4)))
        unplaced = bits.ALL_CARDS & ~sum(self._before_the_pass)
        return tuple(own if bits.count(own) == 13 else own | unplaced for own in self._before_the_pass)

    @cached_property
    def hands(self) -> tuple[CardSet, ...]:
        """By seat, the cards that it certainly holds."""
        may = self.may_hold
        return tuple(may[seat] & ~(may[seat - 1] | may[seat - 2] | may[seat - 3]) for seat in range(4))

    def is_known(self, seat: int) -> bool:
        return self.hands[seat] == self.may_hold[seat]

    def knows_the_pass_of(self, seat: int) -> bool:
        """Both what it gave and what it got."""
        return self.passing is Passing.KEEP or bool(
            self.passes[seat] and self.passes[self.passing.giver(seat)]
        )

    def view(self, seat: int) -> View | None:
        """For a seat that is to move, if its cards are known. An unknown pass makes it a keep hand."""
        if not self.is_known(seat):
            return None
        hand, plays = to_cards(self.hands[seat]), tuple(self.table.plays)
        view = View(seat, self.passing, hand, (), (), plays, self.totals, self.target, self.rules)
        if self.to_pass:
            return view
        if not self.knows_the_pass_of(seat):
            return replace(view, passing=Passing.KEEP)
        return replace(view, passed=self.passes[seat], received=self.passes[self.passing.giver(seat)])

    @cached_property
    def _dealt(self) -> tuple[CardSet, ...]:
        return tuple(map(to_set, self.deal))

    @cached_property
    def _before_the_pass(self) -> list[CardSet]:
        return [dealt | to_set(given) for dealt, given in zip(self._dealt, self.passes, strict=True)]

    def _check_passes(self) -> None:
        passes = [move for move in self.moves if len(move.cards) != 1]
        if passes and self.passing is Passing.KEEP:
            raise InvalidPositionError(msg("This is a keep hand, so nobody passes."))
        if any(len(cards) != 3 or len(set(cards)) != 3 for _, cards in passes):
            raise InvalidPositionError(msg("A pass is exactly three different cards."))
        is_in_order = self.moves[: len(passes)] == tuple(passes) and len(dict(passes)) == len(passes)
        if not is_in_order or (self.to_pass and self.moves[len(passes) :]):
            raise InvalidPositionError(msg("Each seat passes once, before any card is played."))
        undealt = bits.ALL_CARDS & ~sum(self._dealt)
        for seat, cards in passes:
            if strays := to_cards(to_set(cards) & ~(self._dealt[seat] or undealt)):
                raise InvalidPositionError(
                    msg("The {card} is passed by a seat that wasn't dealt it.", card=strays[0].label)
                )
            undealt &= ~to_set(cards)

    @cached_property
    def _tracker(self) -> Tracker:
        given = [to_set(cards) for cards in self.passes]
        held = NO_CARDS if self.to_pass else self.held
        known = [
            self._dealt[seat] & ~given[seat] | given[self.passing.giver(seat)] | to_set(held[seat])
            for seat in range(4)
        ]
        _check_once((card for cards in known for card in to_cards(cards)), msg("The {card} is in two hands."))
        if not self.to_pass and max(map(bits.count, known)) > 13:
            raise InvalidPositionError(msg("A seat has more than 13 cards."))
        plays = [Play(seat, cards[0]) for seat, cards in self.moves if len(cards) == 1]
        return Tracker(self.rules, known, self.names, plays)


def _check_once(cards: Iterable[Card], sentence: str) -> None:
    if repeat := first_repeat(cards):
        raise InvalidPositionError(msg(sentence, card=repeat.label))
