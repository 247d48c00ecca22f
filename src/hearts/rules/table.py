"""The public part of a hand: what anyone watching can see."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hearts.i18n import msg
from hearts.rules import bits, errors, laws
from hearts.rules.bits import CardSet
from hearts.rules.cards import Card, parse_cards, to_set
from hearts.rules.options import Rules
from hearts.rules.scoring import Scoring, score_hand

_FOLLOW = (
    msg("You must follow suit: clubs were led."),
    msg("You must follow suit: diamonds were led."),
    msg("You must follow suit: spades were led."),
    msg("You must follow suit: hearts were led."),
)


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int
    points: int


class Table:
    """The cards played so far and all that follows from them. It trusts its caller on legality."""

    def __init__(self, rules: Rules, plays: Iterable[Play] = ()) -> None:
        self.flags = rules.flags
        self.plays: list[Play] = []
        self.tricks: list[Trick] = []
        self.taken: list[CardSet] = [0, 0, 0, 0]
        """For each seat, its side's tricks."""
        self.ruled_out: list[CardSet] = [0, 0, 0, 0]
        """For each seat, the cards that it can't have held when it played as it did."""
        self.played: CardSet = 0
        self.gathered: CardSet = 0
        self.best: Play | None = None
        """The play that is winning the trick in progress."""
        for play in plays:
            self.add(play)

    def copy(self) -> "Table":
        twin = object.__new__(Table)
        vars(twin).update(vars(self))
        twin.plays, twin.tricks = self.plays.copy(), self.tricks.copy()
        twin.taken, twin.ruled_out = self.taken.copy(), self.ruled_out.copy()
        return twin

    def add(self, play: Play) -> None:
        self.ruled_out[play.seat] |= self._preferred_to(play.card)
        self.plays.append(play)
        self.played |= play.card.bit
        if self.best is None or laws.beats(play.card.number, self.best.card.number):
            self.best = play
        if len(self.plays) % 4 == 0:
            cards = self.played & ~self.gathered
            self.tricks.append(Trick(tuple(self.plays[-4:]), self.best.seat, laws.points(cards, self.flags)))
            self.taken[self.best.seat] |= cards
            self.taken[laws.partner(self.best.seat, self.flags)] |= cards
            self.gathered = self.played
            self.best = None

    @property
    def trick(self) -> list[Play]:
        """The trick in progress."""
        return self.plays[4 * len(self.tricks) :]

    @property
    def led_suit(self) -> int:
        return self.best.card.suit if self.best else bits.NO_SUIT

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == 13

    @property
    def turn(self) -> int | None:
        """The seat to play. None at the end, and at the start, as only its holder can see the 2♣."""
        if not self.plays or self.is_over:
            return None
        return (self.plays[-1].seat + 1) % 4 if self.best else self.tricks[-1].winner

    @property
    def hearts_broken(self) -> bool:
        return laws.hearts_broken(self.played, self.flags)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat's side has taken so far, before any moon."""
        return tuple(laws.points(cards, self.flags) for cards in self.taken)

    @property
    def lantern(self) -> int | None:
        """The side that has every penalty point taken so far, if there is one."""
        for seat, cards in enumerate(self.taken):
            if laws.holds_every_point(cards, self.gathered):
                return seat
        return None

    @property
    def shooter(self) -> int | None:
        """The side that has taken all 26 points, if there is one."""
        return next((seat for seat, cards in enumerate(self.taken) if laws.is_moon(cards)), None)

    @property
    def is_settled(self) -> bool:
        """Whether no later play can change a score."""
        return laws.is_settled(tuple(self.taken), self.gathered, self.flags)

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores if the hand ended now and were no part of a match, with any moon applied."""
        return laws.lone_scores(tuple(self.taken), self.flags)

    def scoring(self, totals: Sequence[int] | None, target: int | None) -> Scoring:
        """As `scores`, in a match that stood at these totals before the hand."""
        return score_hand(self.taken, totals, target, self.flags)

    def legal(self, held: CardSet) -> CardSet:
        return laws.legal_cards(held, self.led_suit, self.gathered, self.flags)

    def refusal(self, held: CardSet, card: Card) -> errors.IllegalMoveError | None:
        """The rule that stops the seat to play, holding `held`, from playing `card`."""
        if not held & card.bit:
            return not_held(card)
        if self.legal(held) & card.bit:
            return None
        if not self.plays:
            return errors.LeadTwoOfClubsError(msg("The 2♣ leads the first trick."))
        if self.led_suit == bits.NO_SUIT:
            return errors.HeartsNotBrokenError(
                msg("Hearts aren't broken: you can't lead a heart until a heart or the Q♠ has been played.")
                if self.flags & laws.QUEEN_BREAKS_HEARTS
                else msg("Hearts aren't broken: you can't lead a heart until one has been played.")
            )
        if held & bits.whole_suit(self.led_suit):
            return errors.FollowSuitError(_FOLLOW[self.led_suit])
        return errors.PointsOnFirstTrickError(msg("No hearts or Q♠ may be played on the first trick."))

    def _preferred_to(self, card: Card) -> CardSet:
        """The cards whose presence in the player's hand would make `card` illegal now."""
        rest = bits.ALL_CARDS
        # The laws prefer one group of cards, then another: peel off groups until the card is allowed.
        while (preferred := self.legal(rest)) and not preferred & card.bit:
            rest &= ~preferred
        return bits.ALL_CARDS & ~rest


def check_pass(held: CardSet, names: Iterable[str]) -> CardSet:
    """The cards named, if they are a pass that a seat holding `held` may make."""
    cards = parse_cards(names)
    if len(cards) != 3 or len(set(cards)) != 3:
        raise errors.PassThreeCardsError(msg("A pass is exactly three different cards."))
    for card in cards:
        if not held & card.bit:
            raise not_held(card)
    return to_set(cards)


def not_held(card: Card) -> errors.CardNotHeldError:
    return errors.CardNotHeldError(msg("You don't hold the {card}.", card=card.label))
