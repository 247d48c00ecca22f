"""What a rejected card risks in this very trick. A risk is named only if some playout ran into it."""

from collections.abc import Iterator

from hearts.coach.comparison import ByDeal, Comparison
from hearts.coach.facts import Fact, sentence
from hearts.coach.spot import QUEEN
from hearts.i18n import msg, msgn
from hearts.rules import laws
from hearts.rules.bits import ALL_HEARTS, QUEEN_OF_SPADES, SPADES

_QUEEN_WINS = sentence("queen_wins", msg("The queen would win this trick herself."))
_QUEEN_MAY_WIN = sentence("queen_may_win", msg("The queen could win this trick herself."))
_TAKES_QUEEN = sentence("takes_queen", msg("The {rival} would take the queen."))
_MAY_TAKE_QUEEN = sentence("may_take_queen", msg("The {rival} could take the queen."))
_DEAD_SUIT = sentence("dead_suit", msg("Nobody else has a {suit}, so the {rival} would win three discards."))
_HOLDER_DROPS = sentence("holder_drops", msg("{seat} has the queen, and could drop her on the {rival}."))
_QUEEN_FALLS = sentence("queen_falls", msg("The queen is still out, and could fall on the {rival}."))
_VOID_QUEEN = sentence("void_queen", msg("{seat} has no {suits}, and could throw the queen on the {rival}."))
_MAYBE_VOID_QUEEN = sentence(
    "maybe_void_queen", msg("{seat} may be out of {suits}, and throw the queen on the {rival}.")
)
_SOMEONE_QUEEN = sentence(
    "someone_queen", msg("Someone out of {suits} could throw the queen on the {rival}.")
)
_TAKES_HEARTS = sentence(
    "takes_hearts", msgn("The {rival} would take {count} heart.", "The {rival} would take {count} hearts.")
)
_WINS_HEARTS = sentence("wins_hearts", msg("The {rival} would win a trick with points in it."))
_MAY_WIN_HEARTS = sentence("may_win_hearts", msg("The {rival} could win a trick with points in it."))
_VOID_HEART = sentence("void_heart", msg("{seat} has no {suits}, and could throw a heart on the {rival}."))
_SOMEONE_HEART = sentence("someone_heart", msg("Someone out of {suits} could throw a heart on the {rival}."))


def dangers(c: Comparison) -> Iterator[tuple[Fact, ByDeal]]:
    """Each with its stake, the greater first."""
    if not c.wins_now(c.theirs, c.rival).any():
        return
    if not c.spot.trick and not c.spot.left(c.rival.suit):
        if c.spot.left(c.card.suit):
            yield _DEAD_SUIT(suit=c.rival.suit), c.gains
        return
    found = [(_queen(c), c.queen_now), (_hearts(c), c.now - c.queen_now)]
    # Points that are only put off are no saving, and a queen that comes anyway isn't the reason.
    found.sort(key=lambda each: -min(each[1].mean(), (c.queen if each[1] is c.queen_now else c.gains).mean()))
    yield from ((fact, c.now) for fact, stake in found if fact and stake.mean() > 0)


def _queen(c: Comparison) -> Fact | None:
    spot, suit, is_sure = c.spot, c.rival.suit, c.spot.must_win(c.rival)
    if c.rival == QUEEN:
        return _QUEEN_WINS() if is_sure else _QUEEN_MAY_WIN()
    if spot.trick & QUEEN_OF_SPADES:
        return _TAKES_QUEEN() if is_sure else _MAY_TAKE_QUEEN()
    if not (seats := c.throwers(QUEEN_OF_SPADES)):
        return None
    if suit == SPADES:
        return _QUEEN_FALLS() if spot.queen_holder is None else _HOLDER_DROPS(seat=spot.queen_holder)
    if void := [seat for seat in seats if spot.is_void(seat, suit)]:
        return _VOID_QUEEN(seat=void[0], suit=suit)
    is_the_only = len(spot.later_seats) == 1 or spot.queen_holder is not None
    return _MAYBE_VOID_QUEEN(seat=seats[0], suit=suit) if is_the_only else _SOMEONE_QUEEN(suit=suit)


def _hearts(c: Comparison) -> Fact | None:
    spot, suit, trick = c.spot, c.rival.suit, c.spot.trick | c.rival.bit
    if trick & QUEEN_OF_SPADES:
        return None
    if trick & ALL_HEARTS and not spot.later_seats:
        return _TAKES_HEARTS(count=laws.penalty_points(trick))
    if trick & ALL_HEARTS:
        return _WINS_HEARTS() if spot.must_win(c.rival) else _MAY_WIN_HEARTS()
    seats = c.throwers(ALL_HEARTS)
    if void := [seat for seat in seats if spot.is_void(seat, suit)]:
        return _VOID_HEART(seat=void[0], suit=suit)
    return _SOMEONE_HEART(suit=suit) if seats else None
