"""Plans for the pass."""

from collections.abc import Iterator

from hearts.coach.comparison import Comparison, Reason, reason
from hearts.coach.facts import sentence
from hearts.coach.plans.verbs import verb
from hearts.i18n import msg, msgn
from hearts.rules import Card
from hearts.rules.bits import (
    BIG_SPADES,
    HEARTS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    SPADES,
    CardSet,
    below,
    count,
    highest,
    whole_suit,
)
from hearts.rules.cards import DECK, to_cards, to_set

_BARE_QUEEN = sentence("bare_queen", msg("The queen has no low spade to [guard] her."))
_SHORT_QUEEN = sentence(
    "short_queen",
    msgn(
        "The queen has only {count} low spade to [guard] her.",
        "The queen has only {count} low spades to [guard] her.",
    ),
)
_QUEEN_IS_A_RISK = sentence("queen_is_a_risk", msg("Even well guarded, [the queen] is a risk."))
_SHORT_SPADE = sentence("short_spade", msg("With few low spades, the {card} [could catch] the queen."))
_EMPTIES = sentence("empties", msg("That makes a [void] in {suits}, unless more come in."))
_EMPTIES_FOR_QUEEN = sentence(
    "empties_for_queen", msg("A [void] in {suits} gives a chance to throw the queen.")
)
_SHORTENS = sentence("shortens", msg("That leaves one {suit}, close to a [void]."))
_GUARDED_QUEEN = sentence(
    "guarded_queen", msg("The queen can stay, with {count} other spades to [guard] her.")
)
_KEEP_GUARD = sentence("keep_guard", msg("Keep the {card}: low spades [guard] against the queen."))
_KEEP_LOW = sentence("keep_low", msg("Keep the {card}, to [lose a trick] with."))
_HIGH_AND_BARE = sentence(
    "high_and_bare", msg("With no low {suit} to duck with, the {card} [could win] points.")
)
_IS_HIGH = sentence("is_high", msg("The {card} is high enough to [win] a bad trick."))
_LOW_HEART = sentence("low_heart", msg("A low heart makes it hard for {seat} to [shoot the moon]."))

_LOW, _HIGH = 4, 7
"""Ranks, from 0 for the two: a six is low, and a nine is high."""
_ENOUGH_GUARDS = 3


def merits(c: Comparison) -> Iterator[Reason]:
    """The whole pass is spoken for, as its nearest rival differs by a card that says little of the others."""
    yield from _sending(c, to_set(c.cards), 0)


def faults(c: Comparison) -> Iterator[Reason]:
    given, rival = to_set(c.cards), to_set(c.rivals)
    found = [*_sending(c, given & ~rival, rival), *_keeping(c, rival & ~given)]
    # A pass changes many things, and the queen is the one to name if she is a fair part of it.
    yield from (each._replace(stake=2 * c.queen) for each in found if "queen" in each.plan)
    yield from sorted(found, key=lambda each: 0 if each.stake is None else -each.stake.mean())
    yield from (each._replace(stake=None) for each in found)


def _sending(c: Comparison, sent: CardSet, rival: CardSet) -> Iterator[Reason]:
    """Why these cards go. A stake is given only against a rival."""
    held, guards = c.view.held, c.spot.guards
    kept, queen = held & ~to_set(c.cards), c.queen if rival else None
    if sent & QUEEN_OF_SPADES and guards <= _ENOUGH_GUARDS:
        yield reason(
            "dump_queen", verb(c), _SHORT_QUEEN(count=guards) if guards else _BARE_QUEEN(), stake=queen
        )
    if sent & BIG_SPADES and guards <= _ENOUGH_GUARDS and not kept & QUEEN_OF_SPADES:
        yield reason(
            "shed_big_spade", verb(c), _SHORT_SPADE(card=DECK[highest(sent & BIG_SPADES)]), stake=queen
        )
    for suit in (suit for suit in range(4) if sent & whole_suit(suit) and not kept & whole_suit(suit)):
        if suit != SPADES:
            ground = _EMPTIES_FOR_QUEEN if kept & QUEEN_OF_SPADES else _EMPTIES
            yield reason("make_void", verb(c), ground(suit=suit), stake=c.gains / 2 if rival else None)
    if sent & QUEEN_OF_SPADES and guards > _ENOUGH_GUARDS:
        yield reason("dump_queen", verb(c), _QUEEN_IS_A_RISK(), stake=queen)
    for card in sorted(
        to_cards(sent & ~SMALL_SPADES & ~QUEEN_OF_SPADES), key=lambda card: _cover(held, card) - card.rank
    ):
        if card.rank >= _HIGH:
            is_bare = all(each.rank > _LOW for each in to_cards(held & below(card.number)))
            ground = _HIGH_AND_BARE if is_bare else _IS_HIGH
            stake = c.later_in(card.suit) if rival else None
            yield reason(
                "shed_winner", verb(c), ground(card=card, suit=card.suit if is_bare else None), stake=stake
            )
    for suit in (suit for suit in range(4) if sent & whole_suit(suit) and suit != SPADES):
        if count(kept & whole_suit(suit)) == 1:
            yield reason("make_void", verb(c), _SHORTENS(suit=suit), stake=c.gains / 4 if rival else None)
    if any(card.suit == HEARTS and card.rank < _HIGH for card in to_cards(sent)) and c.others_moon.mean() > 0:
        seat = c.view.passing.receiver(c.view.seat)
        if seat not in c.spot.side(c.view.seat):
            yield reason("stop_moon", verb(c), _LOW_HEART(seat=seat), stake=c.others_moon)


def _keeping(c: Comparison, kept: CardSet) -> Iterator[Reason]:
    """Why cards that the rival gives away should stay."""
    spades = count(c.view.held & ~to_set(c.cards) & whole_suit(SPADES)) - 1
    if kept & QUEEN_OF_SPADES and spades >= _ENOUGH_GUARDS:
        yield reason("guard_queen", verb(c), _GUARDED_QUEEN(count=spades), stake=c.queen)
    if kept & SMALL_SPADES:
        yield reason(
            "guard_queen", verb(c), _KEEP_GUARD(card=DECK[highest(kept & SMALL_SPADES)]), stake=c.queen
        )
    for card in to_cards(kept & ~whole_suit(SPADES)):
        if card.rank <= _LOW:
            yield reason("keep_exit", verb(c), _KEEP_LOW(card=card), stake=c.later_in(card.suit))


def _cover(held: CardSet, card: Card) -> int:
    """Each low card beneath a high one is worth about two ranks."""
    return 2 * sum(each.rank <= _LOW for each in to_cards(held & below(card.number)))
