"""Why to play a card that may well win this trick, whether leading or following."""

from collections.abc import Iterator

from hearts.coach.comparison import Comparison, Reason, reason
from hearts.coach.facts import Fact, sentence
from hearts.coach.plans.verbs import verb
from hearts.i18n import msg
from hearts.rules import Card
from hearts.rules.bits import BIG_SPADES, PENALTY_CARDS, QUEEN_OF_SPADES, whole_suit

_SPADE_IS_SAFE = sentence("spade_is_safe", msg("[Shed] the {cards} while the queen can't fall on it."))
_RISK_SPADE = sentence("risk_spade", msg("Risk the {cards} now, before it is forced to catch the queen."))
_SPEND = sentence("spend", msg("[Get rid of] the {cards} now."))
_FIRST_TRICK = sentence("first_trick", msg("Points are barred on the first trick."))
_IS_FREE = sentence("is_free", msg("This trick has no points in it."))
_WON_ANYWAY = sentence("won_anyway", msg("The {rival} would win this trick too."))
_FIRST_ROUND = sentence("first_round", msg("The first round of {suits} is usually safe."))
_NO_QUEEN = sentence("no_queen", msg("The queen can't fall on this trick."))
_ALL_FOLLOWED = sentence("all_followed", msg("Nobody still to play has shown out of {suits}."))
_WORSE_LATER = sentence("worse_later", msg("Kept, it could win a worse trick than this one."))
_EXIT_AFTER = sentence("exit_after", msg("Keep the {rival} as an [exit], to lose a later trick with."))

_CHEAP = 1.5
"""A trick that is expected to cost less than this many points."""
_USUALLY = 0.5


def spending(c: Comparison) -> Iterator[Reason]:
    spot = c.spot
    if c.card.bit & BIG_SPADES and spot.queen_is_out:
        yield reason("shed_big_spade", _RISK_SPADE() if spot.may_come(QUEEN_OF_SPADES) else _SPADE_IS_SAFE())
    ground, kept = _why_now(c), keeping_the_exit(c)
    if kept and (ground is None or len(c.view.hand) <= 5):
        yield kept
    if ground or spot.lower(c.card):
        yield reason("shed_winner", _SPEND(), ground or _WORSE_LATER(), is_faint=not ground)


def keeping_the_exit(c: Comparison) -> Reason | None:
    return reason("keep_exit", verb(c), _EXIT_AFTER()) if is_an_exit(c, c.rival) else None


def is_an_exit(c: Comparison, card: Card) -> bool:
    """Whether a card that is kept is a low one, which usually gets to lose a trick."""
    is_low = c.spot.higher(card) >= c.spot.lower(card) and not card.bit & QUEEN_OF_SPADES
    return is_low and c.loses_later(card) >= _USUALLY / 2 and c.spot.higher(card) > 0


def _why_now(c: Comparison) -> Fact | None:
    spot, table, suit = c.spot, c.view.table, c.card.suit
    has_points = (spot.trick | c.card.bit) & PENALTY_CARDS
    if not table.gathered and not c.view.rules.points_on_first_trick:
        return _FIRST_TRICK()
    if not has_points and not spot.later_seats:
        return _IS_FREE()
    if spot.trick and spot.must_win(c.rival) and c.card.rank > c.rival.rank:
        return _WON_ANYWAY()
    if has_points or c.cost_now() > _CHEAP:
        return None
    has_shown_out = any(spot.is_void(seat, suit) for seat in spot.later_seats)
    if not table.gathered & whole_suit(suit) and not has_shown_out:
        return _FIRST_ROUND(suit=suit)
    if not table.played & QUEEN_OF_SPADES and not spot.may_come(QUEEN_OF_SPADES):
        return _NO_QUEEN()
    return None if has_shown_out else _ALL_FOLLOWED(suit=suit)
