"""Plans for shooting a moon, and for stopping one."""

from collections.abc import Iterator

import numpy as np

from hearts.coach.comparison import ByDeal, Comparison, Reason, reason
from hearts.coach.facts import Fact, sentence
from hearts.coach.plans.verbs import verb
from hearts.coach.spot import QUEEN
from hearts.i18n import msg
from hearts.rules import Card
from hearts.rules.bits import ALL_HEARTS, PENALTY_CARDS
from hearts.rules.cards import to_set
from hearts.rules.claim import winning_order
from hearts.rules.equals import run_of

_MOON_IS_SURE = sentence(
    "moon_is_sure", msg("Win with the {cards}, and then every trick. The [moon] is certain.")
)
_GO_FOR_IT = sentence("go_for_moon", msg("Go for the [moon] with the {cards}."))
_PASS_FOR_IT = sentence("pass_for_moon", msg("Pass the {cards}, to try for a [moon]."))
_IN_REACH = sentence("moon_in_reach", msg("Keep a [moon] in reach with the {cards}."))
_KEEP_WINNER = sentence("keep_winner", msg("The {card} is needed to win a trick later."))
_LEAKS = sentence("leaks", msg("The {rival} would let a point go."))
_MAY_LEAK = sentence("may_leak", msg("The {rival} could let a point go."))
_UNBEATEN = sentence("unbeaten", msg("Nobody can beat it."))
_LOSE_IT_NOW = sentence("lose_it_now", msg("A loser should go before points fall on it."))
_NO_POINTS_ELSEWHERE = sentence("no_points_elsewhere", msg("No opponent has a point yet."))

_STOP_OR_ELSE = sentence("stop_or_else", msg("Win this trick with the {cards}, or {side} [shoots the moon]."))
_STOP = sentence("stop_moon", msg("Win with the {cards} to [stop a moon]."))
_TRY_TO_STOP = sentence("try_to_stop", msg("Try to [stop a moon] with the {cards}."))
_SPLIT = sentence("split_points", msg("Give {seat} the {cards} to [stop a moon]."))
_STOPPER = sentence("stopper", msg("Play the {cards}, and keep the {rival} as a [stopper]."))
_STOPPER_GUARD = sentence(
    "stopper_guard", msg("Play the {cards}. The {rival} guards the {card}, a [stopper].")
)
_WITHHOLD = sentence("withhold", msg("Play the {cards}. The {rival} could [feed a moon]."))
_HAS_THEM_ALL = sentence("has_them_all", msg("{side} has every point so far."))
_PASS_STOPPER = sentence("pass_stopper", msg("Keep the {card} as a [stopper] against a moon."))

_LIKELY, _IN_SIGHT, _WORTH_A_WORD = 0.5, 0.25, 0.05
_HIGH = 7


def shooting(c: Comparison) -> Iterator[Reason]:
    chance, rival_chance = c.ours.shoots.mean(), c.theirs.shoots.mean()
    if chance < _LIKELY and chance - rival_chance < _WORTH_A_WORD:
        return
    # Advice on dodging points would be false of a hand that means to take them.
    stake = None if chance >= _LIKELY else c.own_moon
    if c.view.must_pass:
        kept = [card for card in c.rivals if card not in c.cards and card.rank >= _HIGH]
        ground = _KEEP_WINNER(card=max(kept, key=lambda card: card.rank)) if kept else None
        yield reason("shoot_moon", _PASS_FOR_IT(), ground, stake=stake)
    elif chance == 1 and c.card in [
        card for first in winning_order(c.view)[:1] for card in run_of(c.view, first)
    ]:
        yield reason("shoot_moon", _MOON_IS_SURE())
    else:
        yield reason("shoot_moon", _GO_FOR_IT() if chance >= _IN_SIGHT else _IN_REACH(), _how(c), stake=stake)


def _how(c: Comparison) -> Fact:
    spot, card, rival = c.spot, c.card, c.rival
    best, own = c.view.table.best, spot.side(c.view.seat)
    leaks, own_leaks = (_leaks_now(c, each).mean() for each in (True, False))
    if leaks > own_leaks + _WORTH_A_WORD:
        has_point = (spot.trick | rival.bit) & PENALTY_CARDS
        is_lost = best and not spot.goes_on_top(rival) and not c.view.rules.partners and best.seat not in own
        return _LEAKS() if has_point and is_lost else _MAY_LEAK()
    if spot.must_win(card) and not spot.must_win(rival):
        return _UNBEATEN()
    if spot.higher(rival) < spot.higher(card) or (card.suit == rival.suit and rival.rank > card.rank):
        return _KEEP_WINNER(card=rival)
    if spot.higher(card) and not card.bit & PENALTY_CARDS and c.wins_now(c.ours, card).mean() < _LIKELY:
        return _LOSE_IT_NOW()
    return _UNBEATEN() if spot.must_win(card) else _NO_POINTS_ELSEWHERE()


def _leaks_now(c: Comparison, after_rival: bool) -> ByDeal:
    played, trick = c.theirs if after_rival else c.ours, len(c.view.table.tricks)
    has_points = (PENALTY_CARDS >> played.cards[:, trick] & 1).any(axis=1)
    return np.asarray(has_points & (played.penalties[:, trick] == 0))


def stopping(c: Comparison) -> Iterator[Reason]:
    spot, lantern = c.spot, c.view.table.lantern
    is_a_duck = c.appraisal.risks_a_moon(c.rival.bit) and not c.appraisal.risks_a_moon(c.card.bit)
    if not is_a_duck and c.theirs.suffers.mean() - c.ours.suffers.mean() < _WORTH_A_WORD:
        return
    stake = None if is_a_duck else c.others_moon
    if c.view.must_pass:
        for card in (
            card for card in c.rivals if card not in c.cards and card.bit & ALL_HEARTS and card.rank >= _HIGH
        ):
            yield reason("keep_stopper", verb(c), _PASS_STOPPER(card=card), stake=stake)
        return
    side = None if lantern in (None, c.view.side) else spot.side(lantern or 0)
    ground = _HAS_THEM_ALL(side=side) if side else None
    card, rival, has_point = c.card, c.rival, (spot.trick | c.card.bit) & PENALTY_CARDS
    if side and has_point and spot.must_win(card) and not spot.must_win(rival):
        facts = (_STOP_OR_ELSE(side=side),) if _is_doomed(c) else (_STOP(), ground)
        yield reason("stop_moon", *facts, stake=stake)
    elif side and card.bit & PENALTY_CARDS and not spot.goes_on_top(card) and spot.taker not in (None, *side):
        yield reason("stop_moon", _SPLIT(seat=spot.taker), ground, stake=stake)
    elif (
        rival != QUEEN
        and _is_a_stopper(c)
        and not (has_point and spot.goes_on_top(card) and card.rank > rival.rank)
    ):
        yield reason("keep_stopper", _STOPPER(), ground, stake=stake, is_faint=not side)
    elif rival.bit & PENALTY_CARDS and not card.bit & PENALTY_CARDS and not spot.goes_on_top(rival):
        yield reason("stop_moon", _WITHHOLD(), ground, stake=stake, is_faint=not side)
    elif spot.trick and not spot.follows and (tops := _stoppers_above(c)):
        yield reason("keep_stopper", _STOPPER_GUARD(card=tops[-1]), ground, stake=stake, is_faint=not side)
    elif side:
        yield reason("stop_moon", _TRY_TO_STOP(), ground, stake=stake)


def _is_a_stopper(c: Comparison) -> bool:
    lower, higher = c.spot.lower(c.rival), c.spot.higher(c.rival)
    return lower > 0 and lower >= higher and (c.card.suit != c.rival.suit or c.rival.rank > c.card.rank)


def _stoppers_above(c: Comparison) -> list[Card]:
    mates = (card for card in c.view.hand if card.suit == c.rival.suit and card.rank > c.rival.rank)
    return [card for card in mates if card != c.card and 0 < c.spot.higher(card) <= c.spot.lower(card)]


def _is_doomed(c: Comparison) -> bool:
    """Whether the moon is certain after the rival, as every deal's one possible score is a moon's."""
    margins = c.appraisal.proved_margins([to_set(c.rivals)]) if c.theirs.suffers.all() else None
    return margins is not None and len(set(margins.flat)) == 1
