"""Following the plays of a hand in which only some cards are known, and saying why one is impossible."""

from collections.abc import Sequence

from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import Card, to_cards, to_set
from hearts.rules.errors import ImpossiblePlayError
from hearts.rules.knowledge import Knowledge, can_be_dealt, sizes_at
from hearts.rules.options import Rules
from hearts.rules.table import Play, Table, not_held

_SHOWED_OUT = (
    msg("{name} showed no clubs at trick {number}."),
    msg("{name} showed no diamonds at trick {number}."),
    msg("{name} showed no spades at trick {number}."),
    msg("{name} showed no hearts at trick {number}."),
)
_HAD_ONLY_POINTS = msg("{name} had nothing but point cards at trick {number}.")


class Tracker:
    def __init__(
        self, rules: Rules, known: Sequence[CardSet], names: Sequence[str], plays: Sequence[Play]
    ) -> None:
        """`known` has, by seat, cards that it held after the pass. A seat with an empty name is "you".

        Raises `ImpossiblePlayError` unless some deal allows the plays.
        """
        self.table, self._rules, self._known, self._names = Table(rules), rules, known, names
        for play in plays:
            if cause := self._cause(play):
                raise _impossible(len(self.table.plays), play, cause)
            self.table.add(play)
        if plays and not self._fits(self.table, known):
            at = next(at for at in range(len(plays)) if not self._fits(Table(rules, plays[: at + 1]), known))
            raise _impossible(at, plays[at], msg("No deal fits it, given the suits that are shown out."))

    def playable(self, seat: int) -> CardSet:
        """What this seat could play, if it is next."""

        def is_possible(card: Card) -> bool:
            after = self.table.copy()
            after.add(Play(seat, card))
            return not self._cause(Play(seat, card)) and self._fits(after, self._known)

        return to_set(filter(is_possible, to_cards(_knowledge(self.table, self._known).possible[seat])))

    def may_hold(self, seat: int) -> CardSet:
        """The cards that this seat holds now in some deal that fits."""

        def is_possible(card: Card) -> bool:
            known = [cards | card.bit * (each == seat) for each, cards in enumerate(self._known)]
            return self._fits(self.table, known)

        return to_set(filter(is_possible, to_cards(_knowledge(self.table, self._known).possible[seat])))

    def _cause(self, play: Play) -> str | None:
        (seat, card), table, name = play, self.table, self._names[play.seat]
        if table.played & card.bit:
            at = [each.card for each in table.plays].index(card)
            return msg("It was played at trick {number}.", number=at // 4 + 1)
        if table.plays and seat != table.turn:
            return msg("It is played out of turn.")
        for holder, cards in enumerate(self._known):
            if holder != seat and cards & card.bit:
                held_by = self._names[holder]
                return msg("{name} holds it.", name=held_by) if held_by else msg("You hold it.")
        if not name and not self._known[seat] & card.bit:
            return not_held(card).sentence
        if table.ruled_out[seat] & card.bit:
            return self._ruling_out(play)
        held = self._known[seat] & ~table.played | card.bit
        if not (refusal := table.refusal(held, card)):
            return None
        if name and (legal := to_cards(table.legal(held))):
            return msg(
                "{name} holds the {card}. {rule}", name=name, card=legal[0].label, rule=refusal.sentence
            )
        return refusal.sentence

    def _ruling_out(self, play: Play) -> str:
        """The earlier play by which the seat showed that it lacks this card."""
        earlier = Table(self._rules)
        for each in self.table.plays:
            led, number = earlier.led_suit, len(earlier.tricks) + 1
            earlier.add(each)
            if earlier.ruled_out[play.seat] & play.card.bit:
                break
        sentence = _SHOWED_OUT[led] if led == play.card.suit else _HAD_ONLY_POINTS
        return msg(sentence, name=self._names[play.seat], number=number)

    @staticmethod
    def _fits(table: Table, known: Sequence[CardSet]) -> bool:
        return can_be_dealt(_knowledge(table, known), bits.ALL_CARDS & ~table.played)


def _knowledge(table: Table, known: Sequence[CardSet]) -> Knowledge:
    unplaced = bits.ALL_CARDS & ~(known[0] | known[1] | known[2] | known[3])
    possible = (
        (unplaced | own) & ~table.played & ~out for own, out in zip(known, table.ruled_out, strict=True)
    )
    return Knowledge(tuple(possible), tuple(sizes_at(table)))


def _impossible(at: int, play: Play, cause: str) -> ImpossiblePlayError:
    error = ImpossiblePlayError(
        msg(
            "The {card} at trick {number} is impossible. {cause}",
            card=play.card.label,
            number=at // 4 + 1,
            cause=cause,
        )
    )
    error.at = at
    return error
