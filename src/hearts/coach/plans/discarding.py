"""Plans for discarding. Those for voids and guards serve for leading too."""

from collections.abc import Iterator

from hearts.coach.comparison import Comparison, Reason, reason
from hearts.coach.facts import Fact, sentence
from hearts.coach.plans.spending import keeping_the_exit
from hearts.coach.plans.verbs import verb
from hearts.coach.spot import QUEEN
from hearts.i18n import msg, msgn
from hearts.rules.bits import (
    BIG_SPADES,
    HEARTS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    SPADES,
    below,
    highest,
)
from hearts.rules.cards import DECK

_THROW_QUEEN = sentence("throw_queen", msg("[Throw the queen] while there is a chance."))
_QUEEN_GOES_TO = sentence("queen_goes_to", msg("{seat} has to take her."))
_CATCHES_QUEEN = sentence("catches_queen", msg("[Throw] the {cards}, before it can catch the queen."))
_CANT_LOSE = sentence("cant_lose", msg("No higher {suit} is still out, so it [can't lose] a trick."))
_ONLY_ONE_OUT = sentence("only_one_out", msg("Only the {card} is still out, so it [can't lose] a trick."))
_BEATS_MOST = sentence(
    "beats_most", msg("It beats {count} of the {total} {suits} still out, so it [could win] a trick.")
)
_IS_BARE = sentence("is_bare", msg("With no lower {suit} to duck with, it [could win] a trick."))
_IS_A_POINT = sentence("is_a_point", msg("That is [a point] for someone else."))
_MAKES_VOID = sentence("makes_void", msg("That makes a [void] in {suits}, for discards later."))
_VOID_FOR_QUEEN = sentence(
    "void_for_queen", msg("With a [void] in {suits}, the queen can go on a {suit} lead.")
)
_NEARS_VOID = sentence("nears_void", msg("That leaves one {suit}, on the way to a [void]."))
_IS_A_GUARD = sentence("is_a_guard", msg("The {rival} is needed to [guard] the {card}."))
_QUEEN_CAN_WAIT = sentence(
    "queen_can_wait",
    msgn("The queen can wait, with {count} [guard].", "The queen can wait, with {count} [guards]."),
)
_IS_HARMLESS = sentence(
    "is_harmless", msg("Nobody else can lead a {suit}, so the {rival} is harmless for now.")
)


def merits(c: Comparison) -> Iterator[Reason]:
    spot, card = c.spot, c.card
    if card == QUEEN:
        yield reason(
            "dump_queen", _THROW_QUEEN(), None if spot.taker is None else _QUEEN_GOES_TO(seat=spot.taker)
        )
    if card.bit & BIG_SPADES and spot.queen_is_out:
        yield reason("shed_big_spade", _CATCHES_QUEEN())
    danger = _danger(c)
    gives_a_point = card.suit == HEARTS != c.rival.suit and not c.view.rules.partners
    if card.suit == c.rival.suit and card.rank < c.rival.rank:
        return
    if danger and (not spot.higher(card) or spot.held(card.suit) > 1 or not c.view.held & QUEEN_OF_SPADES):
        yield reason("give_points" if gives_a_point else "shed_winner", verb(c), danger)
    if not spot.left(c.rival.suit) and spot.lower(card):
        yield reason("shed_winner", verb(c), _IS_HARMLESS(suit=c.rival.suit))
    if card.suit != c.rival.suit:
        yield from voiding(c, nearly=False)
    yield from filter(None, [keeping_the_exit(c)])
    if card.suit != c.rival.suit:
        yield from voiding(c, nearly=True)
    if gives_a_point:
        yield reason("give_points", verb(c), _IS_A_POINT())
    if spot.lower(card) > 1 and spot.higher(card):
        yield reason("shed_winner", verb(c), _beats(c))


def faults(c: Comparison) -> Iterator[Reason]:
    if c.card == QUEEN or (c.card.bit & BIG_SPADES and c.spot.queen_is_out):
        return
    yield from guarding(c)
    if c.rival == QUEEN and c.spot.guards >= 2 and c.card.suit != SPADES:
        yield reason("guard_queen", verb(c), _QUEEN_CAN_WAIT(count=c.spot.guards))
    if (kept := keeping_the_exit(c)) and c.later_in(c.rival.suit).mean() > c.later_in(c.card.suit).mean():
        yield kept._replace(stake=c.later_in(c.rival.suit))


def voiding(c: Comparison, nearly: bool) -> Iterator[Reason]:
    """A void is of use only while the others can lead the suit, and there are cards to throw."""
    spot, suit = c.spot, c.card.suit
    followers = 0 if spot.trick else 3
    if (
        spot.held(suit) != 1 + nearly
        or spot.left(suit) <= followers + 2 * nearly
        or len(c.view.hand) < 3 + nearly
    ):
        return
    if suit == c.rival.suit:
        return
    is_for_the_queen = c.view.held & QUEEN_OF_SPADES and suit != SPADES
    ground = _NEARS_VOID if nearly else _VOID_FOR_QUEEN if is_for_the_queen else _MAKES_VOID
    yield reason("make_void", verb(c), ground(suit=suit), is_faint=nearly and len(c.view.hand) < 8)


def guarding(c: Comparison) -> Iterator[Reason]:
    held = c.view.held
    guarded = held & QUEEN_OF_SPADES or held & BIG_SPADES * c.spot.queen_is_out
    if c.rival.bit & SMALL_SPADES and c.card.suit != SPADES and guarded and c.spot.left(SPADES):
        yield reason("guard_queen", verb(c), _IS_A_GUARD(card=DECK[highest(guarded)]), stake=c.queen)


def _danger(c: Comparison) -> Fact | None:
    """Why the card is a liability, if it is a high one."""
    spot, card = c.spot, c.card
    lower, higher = spot.lower(card), spot.higher(card)
    if (
        not lower
        or higher > lower
        or (card.bit & SMALL_SPADES and spot.queen_is_out and len(c.view.hand) > 5)
    ):
        return None
    if not higher:
        return (
            _ONLY_ONE_OUT(card=DECK[highest(spot.out & below(card.number))])
            if lower == 1
            else _CANT_LOSE(suit=card.suit)
        )
    return _beats(c) if c.view.held & below(card.number) else _IS_BARE(suit=card.suit)


def _beats(c: Comparison) -> Fact:
    return _BEATS_MOST(count=c.spot.lower(c.card), total=c.spot.left(c.card.suit), suit=c.card.suit)
