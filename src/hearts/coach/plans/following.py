"""Plans for following suit."""

from collections.abc import Iterator

from hearts.coach.comparison import Comparison, Reason, reason
from hearts.coach.facts import sentence
from hearts.coach.plans.dangers import dangers
from hearts.coach.plans.spending import keeping_the_exit, spending
from hearts.coach.plans.verbs import verb
from hearts.coach.spot import QUEEN
from hearts.i18n import msg
from hearts.rules.bits import BIG_SPADES, below

_QUEEN_UNDER = sentence("queen_under", msg("[Drop the queen] under the {card}, and someone else takes her."))
_QUEEN_BEFORE = sentence(
    "queen_before", msg("[Play the queen] now, hoping that a higher spade has to take her.")
)
_QUEEN_AND_EXIT = sentence("queen_now", msg("Take the queen now. Kept, she could cost more."))
_SPADE_UNDER = sentence(
    "spade_under", msg("[Shed] the {cards} under the {card}, before it can catch the queen.")
)
_DUCK = sentence("duck", msg("[Duck] with the {cards}."))
_GO_LOW = sentence("go_low", msg("[Go low] with the {cards}."))
_DUCK_HIGH = sentence("duck_high", msg("Play the {cards}, which still loses. [Save] the {rival} for later."))
_OFF_LEAD = sentence("off_lead", msg("[Duck] with the {cards}, to stay off lead."))
_LOW_OFF_LEAD = sentence("low_off_lead", msg("Play the {cards}, and hope to [stay off lead]."))
_NO_EXIT = sentence("no_exit", msg("No other suit in hand has a safe card to lead."))
_ALL_WIN_AFTER = sentence("all_win_after", msg("On lead, this hand would win all the rest."))
_KEEP_ENTRY = sentence("keep_entry", msg("The {rival} can win the lead later, when it suits."))


def merits(c: Comparison) -> Iterator[Reason]:
    spot, card, rival = c.spot, c.card, c.rival
    top = c.view.table.best and c.view.table.best.card
    is_under = not spot.goes_on_top(card)
    if card == QUEEN and is_under:
        yield reason("dump_queen", _QUEEN_UNDER(card=top))
    yield from faults(c)
    if card == QUEEN:
        yield reason("dump_queen", _QUEEN_AND_EXIT() if spot.must_win(card) else _QUEEN_BEFORE())
    elif is_under and card.bit & BIG_SPADES and spot.queen_is_out:
        yield reason("shed_big_spade", _SPADE_UNDER(card=top))
    elif is_under and card.rank > rival.rank:
        yield reason("keep_exit", _DUCK_HIGH())
    elif card.rank > rival.rank:
        yield from spending(c)
        yield from filter(None, [keeping_the_exit(c)])
    elif spot.goes_on_top(rival) and not spot.must_win(card):
        others = [each for each in c.view.hand if each.suit != card.suit]
        is_stuck = others and all(spot.lower(each) >= spot.higher(each) for each in others)
        is_trapped = not any(spot.higher(each) for each in c.view.hand if each != rival)
        yield reason(
            "duck",
            _OFF_LEAD() if is_under else _LOW_OFF_LEAD(),
            _ALL_WIN_AFTER() if is_trapped else _NO_EXIT() if is_stuck else None,
        )
    elif spot.lower(rival) > spot.higher(rival) and len(c.view.hand) > 2:
        yield reason("duck", _DUCK() if is_under else verb(c), _KEEP_ENTRY(), is_faint=True)


def faults(c: Comparison) -> Iterator[Reason]:
    if c.card == QUEEN and not c.spot.goes_on_top(QUEEN):
        return
    is_under, is_lowest = not c.spot.goes_on_top(c.card), not c.view.held & below(c.card.number)
    plan = "guard_queen" if c.rival == QUEEN and not is_under else "duck"
    for danger, stake in dangers(c):
        yield reason(plan, _DUCK() if is_under else _GO_LOW() if is_lowest else verb(c), danger, stake=stake)
