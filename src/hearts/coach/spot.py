"""The certain facts of a position, from one seat. Nothing here is a guess or uses a hidden card."""

from dataclasses import dataclass

from hearts.rules import Card, View, laws
from hearts.rules.bits import (
    ALL_CARDS,
    ALL_HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    CardSet,
    above,
    below,
    count,
    whole_suit,
)
from hearts.rules.cards import to_cards

QUEEN = Card("QS")


@dataclass(frozen=True)
class Spot:
    view: View

    @property
    def out(self) -> CardSet:
        """The cards in the other three hands."""
        return ALL_CARDS & ~self.view.table.played & ~self.view.held

    @property
    def trick(self) -> CardSet:
        return self.view.table.played & ~self.view.table.gathered

    @property
    def top(self) -> Card | None:
        """The card that is winning the trick so far."""
        return self.view.table.best and self.view.table.best.card

    @property
    def later_seats(self) -> list[int]:
        """The seats that play to this trick after the viewer."""
        return [(self.view.seat + step) % 4 for step in range(1, 4 - count(self.trick))]

    @property
    def moon_threatens(self) -> bool:
        """Whether another seat has every point so far, and enough of them for a moon to be near."""
        played = self.view.table.played
        is_near = laws.penalty_points(played) >= 14 or count(played & ALL_HEARTS) >= 4
        return is_near and self.view.table.lantern not in (None, self.view.seat)

    @property
    def another_may_shoot(self) -> bool:
        table = self.view.table
        return not table.gathered & PENALTY_CARDS or table.lantern not in (None, self.view.seat)

    @property
    def passed_queen_seat(self) -> int | None:
        """Who holds the queen, if the viewer passed her and she is still out."""
        is_known = QUEEN in self.view.passed and self.out & QUEEN_OF_SPADES
        return self.view.passing.receiver(self.view.seat) if is_known else None

    def play_alike(self, *cards: Card) -> bool:
        """Whether these cards are worth the same, with no card between them that could take a trick."""
        low, high = min(card.number for card in cards), max(card.number for card in cards)
        between = above(low) & below(high) & (self.out | (self.top.bit if self.top else 0))
        values = {(card.suit, laws.points(card.bit, self.view.rules.flags)) for card in cards}
        return not between and len(values) == 1

    def mates(self, card: Card) -> tuple[Card, ...]:
        """The viewer's other cards of this suit, from low to high."""
        return to_cards(self.view.held & whole_suit(card.suit) & ~card.bit)

    def beats(self, card: Card) -> int:
        """How many of the cards still out are lower in this suit."""
        return count(self.out & below(card.number))

    def loses_to(self, card: Card) -> int:
        return count(self.out & above(card.number))

    def is_lowest(self, card: Card) -> bool:
        """Whether no lower card of the viewer's gets under anything that this one doesn't."""
        lowest = min((card, *self.mates(card)), key=lambda each: each.rank)
        return self.beats(lowest) == self.beats(card) and self.goes_on_top(lowest) == self.goes_on_top(card)

    def is_highest(self, card: Card) -> bool:
        return all(self.beats(mate) <= self.beats(card) for mate in self.mates(card))

    def is_sure_exit(self, card: Card) -> bool:
        return card != QUEEN and self.loses_to(card) > 0 and not self.beats(card)

    def may_win(self, card: Card) -> bool:
        if self.top is None:
            return self.beats(card) > 0 or not self.loses_to(card)
        return self.goes_on_top(card)

    def may_come(self, cards: CardSet) -> bool:
        """Whether a seat that is still to play may hold any of `cards`."""
        return any(self.view.knowledge.possible[seat] & cards for seat in self.later_seats)

    def is_void(self, seat: int, suit: int) -> bool:
        return not self.view.knowledge.possible[seat] & whole_suit(suit)

    def void_after(self, suit: int, throwing: CardSet = PENALTY_CARDS) -> int | None:
        """A seat that is still to play, is known to be out of `suit`, and may have such cards to throw."""
        for seat in self.later_seats:
            if self.is_void(seat, suit) and self.view.knowledge.possible[seat] & throwing:
                return seat
        return None

    def is_discard(self, card: Card) -> bool:
        return self.top is not None and card.suit != self.top.suit

    def goes_on_top(self, card: Card) -> bool:
        return self.top is None or laws.beats(card.number, self.top.number)

    def stays_under(self, card: Card) -> bool:
        return not self.goes_on_top(card) and not self.is_discard(card)

    def must_win(self, card: Card) -> bool:
        return self.goes_on_top(card) and not self.may_come(above(card.number))

    def worth_with(self, card: Card) -> int:
        """The points in the trick once `card` is on it."""
        return laws.points(self.trick | card.bit, self.view.rules.flags)
