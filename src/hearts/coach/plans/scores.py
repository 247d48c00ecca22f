"""Plans that come from how the game is scored: the match's totals, a partner, and the J♦."""

from collections.abc import Iterator

import numpy as np

from hearts.coach.comparison import ByDeal, Comparison, Reason, reason
from hearts.coach.facts import Fact, sentence
from hearts.coach.plans.verbs import verb
from hearts.coach.spot import QUEEN
from hearts.i18n import msg
from hearts.rules import laws
from hearts.rules.bits import BIG_SPADES, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, above, highest

_KEEP_GOING = sentence("keep_going", msg("Play the {cards} to [keep the match going]."))
_CATCH_QUEEN = sentence(
    "catch_queen", msg("Keep the {rival} to catch the queen, and [keep the match going].")
)
_SPARE = sentence(
    "spare_seat", msg("Keep the queen off {side}, who is up to {points}, or [the match] could end.")
)
_NEAR_THE_END = sentence("near_the_end", msg("{side} is up to {points}, and {leader} leads."))
_FINISH = sentence("finish", msg("Play the {cards} to [end the match] while ahead."))
_IS_UP_TO = sentence("is_up_to", msg("{side} is up to {points}."))
_AIM = sentence("aim", msg("Play the {cards} to put points on {side}, [the one to beat]."))
_SAVE_QUEEN = sentence(
    "save_queen", msg("Play the {cards}, and save the queen for {side}, [the one to beat].")
)
_STAY_UNDER = sentence(
    "stay_under", msg("Play safe with the {cards}. This hand could take the total to [the target].")
)
_PASS_FOR_MATCH = sentence("pass_for_match", msg("That is aimed at {side}, [the one to beat]."))
_PARTNER_WINS = sentence(
    "partner_wins", msg("{seat} is winning, so the {rival} could count [against the team].")
)
_CATCH_JACK = sentence("catch_jack", msg("Go for the [J♦] with the {cards}: it is worth −10."))
_KEEP_FOR_JACK = sentence("keep_for_jack", msg("Keep the {card} to win the [J♦], which is worth −10."))
_KEEP_JACK = sentence("keep_jack", msg("Keep the [J♦] until it can win its own −10."))

_WORTH_A_WORD, _WORTH_EXPLAINING = 0.04, 0.9
_HAND_SHARE = 1 / 3
"""The match is the reason only if this hand's points make less than this share of the gap."""


def for_the_match(c: Comparison) -> Iterator[Reason]:
    view, gap = c.view, c.gains.mean()
    if (
        view.totals is None
        or view.target is None
        or gap < _WORTH_EXPLAINING
        or c.hand_gains.mean() >= _HAND_SHARE * gap
    ):
        return
    running = [total + points for total, points in zip(view.totals, view.table.points, strict=True)]
    own = c.spot.side(view.seat)
    others = [seat for seat in range(4) if seat not in own]
    lowest, highest = min(others, key=running.__getitem__), max(others, key=running.__getitem__)
    to_beat, is_ahead = c.spot.side(lowest), running[view.seat] < running[lowest]
    near = {"side": c.spot.side(highest), "points": running[highest]}
    goes_over = [_goes_over(c, highest, after_rival).mean() for after_rival in (False, True)]
    if view.must_pass:
        if view.passing.receiver(view.seat) in to_beat and _more_for(c, lowest).mean() > 0.5:
            yield reason("play_the_score", verb(c), _PASS_FOR_MATCH(side=to_beat))
    elif is_ahead and goes_over[0] > goes_over[1] + _WORTH_A_WORD:
        yield reason("play_the_score", _FINISH(), _IS_UP_TO(**near))
    elif running[lowest] < running[view.seat] and goes_over[1] > goes_over[0] + _WORTH_A_WORD:
        is_sole = running.count(running[lowest]) == len(to_beat) and lowest not in c.spot.side(highest)
        ground = _NEAR_THE_END(leader=to_beat, **near) if is_sole else _IS_UP_TO(**near)
        yield reason("play_the_score", *_going_on(c, near, ground))
    elif _more_for(c, lowest).mean() > 0.5:
        yield reason("play_the_score", (_SAVE_QUEEN if c.rival == QUEEN else _AIM)(side=to_beat))
    elif _goes_over(c, view.seat, True).mean() > _goes_over(c, view.seat, False).mean() + _WORTH_A_WORD:
        yield reason("play_the_score", _STAY_UNDER())


def _going_on(c: Comparison, near: dict[str, object], ground: Fact) -> tuple[Fact, ...]:
    if c.rival == QUEEN and not c.spot.goes_on_top(QUEEN):
        return verb(c), _SPARE(**near)
    catches = c.ours.takes(QUEEN_OF_SPADES).mean() > c.theirs.takes(QUEEN_OF_SPADES).mean() + _WORTH_A_WORD
    is_kept = c.rival.bit & BIG_SPADES and c.spot.queen_is_out and not c.card.bit & BIG_SPADES
    return _CATCH_QUEEN() if catches and is_kept else _KEEP_GOING(), ground


def _goes_over(c: Comparison, seat: int, after_rival: bool) -> ByDeal:
    added = (c.theirs if after_rival else c.ours).results.scores[:, seat]
    return np.asarray((c.view.totals or (0,) * 4)[seat] + added >= (c.view.target or 0))


def _more_for(c: Comparison, seat: int) -> ByDeal:
    return np.asarray(c.ours.scores[:, seat] - c.theirs.scores[:, seat])


def for_the_partner(c: Comparison) -> Iterator[Reason]:
    best, partner = c.view.table.best, laws.partner(c.view.seat, c.view.rules.flags)
    adds_points = laws.penalty_points(c.rival.bit) > laws.penalty_points(c.card.bit)
    if best and best.seat == partner and adds_points and not c.spot.goes_on_top(c.rival):
        yield reason("spare_partner", verb(c), _PARTNER_WINS(seat=partner), stake=c.now)


def for_the_jack(c: Comparison) -> Iterator[Reason]:
    if not c.view.rules.jack_of_diamonds or c.jack.mean() <= 0:
        return
    catchers = JACK_OF_DIAMONDS | above(highest(JACK_OF_DIAMONDS)) * bool(c.spot.out & JACK_OF_DIAMONDS)
    kept = [card for card in c.rivals if card not in c.cards and card.bit & catchers]
    is_on_offer = (c.spot.trick | c.card.bit) & JACK_OF_DIAMONDS or (
        c.card.bit & catchers and c.spot.may_come(JACK_OF_DIAMONDS)
    )
    if not c.view.must_pass and c.spot.goes_on_top(c.card) and is_on_offer:
        yield reason("win_jack", _CATCH_JACK(), stake=c.jack)
    elif kept:
        ground = _KEEP_JACK() if kept[0].bit == JACK_OF_DIAMONDS else _KEEP_FOR_JACK(card=kept[0])
        yield reason("win_jack", verb(c), ground, stake=c.jack)
