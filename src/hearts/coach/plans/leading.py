"""Plans for leading."""

from collections.abc import Iterator

from hearts.coach.comparison import Comparison, Reason, reason
from hearts.coach.facts import Fact, sentence
from hearts.coach.plans.dangers import dangers
from hearts.coach.plans.discarding import guarding, voiding
from hearts.coach.plans.spending import is_an_exit, spending
from hearts.coach.plans.verbs import verb
from hearts.coach.spot import QUEEN
from hearts.i18n import msg, msgn
from hearts.rules.bits import BIG_SPADES, HEARTS, QUEEN_OF_SPADES, SMALL_SPADES, count, highest
from hearts.rules.cards import DECK

_QUEEN_IS_BEATEN = sentence(
    "queen_is_beaten", msg("[Lead the queen]. Only higher spades are out, so someone must take her.")
)
_QUEEN_MAY_BE_BEATEN = sentence(
    "queen_may_be_beaten", msg("[Lead the queen], hoping that a higher spade has to take her.")
)
_FLUSH = sentence("flush", msg("Lead the {cards} to [flush out] the queen."))
_NO_BIG_SPADE = sentence("no_big_spade", msg("No spade in this hand can catch her."))
_SPARE_GUARDS = sentence("spare_guards", msg("The {card} has guards to spare."))
_HAS_QUEEN = sentence("has_queen", msg("{seat} has her."))
_GIVE_UP = sentence("give_up_lead", msg("Lead the {cards} to [give up the lead]."))
_ALL_HIGHER = sentence("all_higher", msg("Every {suit} still out is higher."))
_FEW_LOWER = sentence(
    "few_lower",
    msgn(
        "Only {count} of the {suits} still out is lower.", "Only {count} of the {suits} still out are lower."
    ),
)
_SOME_HIGHER = sentence(
    "some_higher",
    msgn("Of the {suits} still out, {count} is higher.", "Of the {suits} still out, {count} are higher."),
)
_LOSES_TOO = sentence(
    "loses_too", msg("Lead the {cards}, which should lose too. [Save] the {rival} for later.")
)
_LEAD_FIRST = sentence(
    "lead_first", msg("Lead the {cards} first. [Save] the {rival}, to give up the lead afterwards.")
)

_LIKELY, _CLEARLY = 0.4, 0.15
_SPARE = 3
_ENDING = 5
"""Cards in hand."""


def merits(c: Comparison) -> Iterator[Reason]:
    spot, card, rival = c.spot, c.card, c.rival
    wins, rival_wins = c.wins_now(c.ours, card).mean(), c.wins_now(c.theirs, rival).mean()
    if card == QUEEN:
        if spot.higher(card):
            yield reason(
                "dump_queen", _QUEEN_IS_BEATEN() if spot.is_sure_exit(card) else _QUEEN_MAY_BE_BEATEN()
            )
        yield from spending(c)
        return
    is_an_exit_now = _gives_up_the_lead(c)
    if _flushes(c) and not (c.is_a_mistake and rival.bit & SMALL_SPADES):
        yield reason("flush_queen", _FLUSH(), _why_it_is_safe(c))
    if is_an_exit_now and rival_wins > wins + _CLEARLY:
        yield _exit(c)
    is_saving = spot.lower(rival) < spot.lower(card) and (
        card.suit == rival.suit or len(c.view.hand) <= _ENDING
    )
    if is_saving and is_an_exit(c, rival):
        yield reason("keep_exit", _LOSES_TOO() if wins < _LIKELY / 2 else _LEAD_FIRST())
    if wins < _LIKELY or c.cost_now() < 1:
        yield from voiding(c, nearly=False)
    if not is_an_exit_now:
        yield from faults(c)
        yield from spending(c)
    if card.suit != HEARTS and c.view.held & QUEEN_OF_SPADES:
        yield from voiding(c, nearly=True)
    if is_an_exit_now:
        yield _exit(c)


def faults(c: Comparison) -> Iterator[Reason]:
    for danger, stake in dangers(c):
        if _flushes(c):
            yield reason("flush_queen", _FLUSH(), danger, stake=stake)
        elif c.card != QUEEN:
            plan = "guard_queen" if c.rival == QUEEN else "exit"
            yield reason(plan, _GIVE_UP() if _gives_up_the_lead(c) else verb(c), danger, stake=stake)
    yield from guarding(c)


def _gives_up_the_lead(c: Comparison) -> bool:
    wins, rival_wins = c.wins_now(c.ours, c.card).mean(), c.wins_now(c.theirs, c.rival).mean()
    return bool(c.spot.higher(c.card) and (wins < _LIKELY or wins < rival_wins - 2 * _CLEARLY))


def _flushes(c: Comparison) -> bool:
    is_an_ending = len(c.view.hand) < _ENDING and c.spot.is_sure_exit(c.card)
    return bool(c.card.bit & SMALL_SPADES) and c.spot.queen_is_out and not is_an_ending


def _why_it_is_safe(c: Comparison) -> Fact | None:
    big = c.view.held & BIG_SPADES
    if c.spot.queen_holder is not None:
        return _HAS_QUEEN(seat=c.spot.queen_holder)
    if not big:
        return _NO_BIG_SPADE()
    return _SPARE_GUARDS(card=DECK[highest(big)]) if count(c.view.held & SMALL_SPADES) >= _SPARE else None


def _exit(c: Comparison) -> Reason:
    lower, higher, suit = c.spot.lower(c.card), c.spot.higher(c.card), c.card.suit
    if not lower:
        return reason("exit", _GIVE_UP(), _ALL_HIGHER(suit=suit))
    ground = (
        _FEW_LOWER(count=lower, suit=suit)
        if lower <= min(higher, 3)
        else _SOME_HIGHER(count=higher, suit=suit)
    )
    return reason("exit", _GIVE_UP(), ground)
