"""What the playouts say of two choices: how the points come to be lost, and what that leads to."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.coach.causes import Cause
from hearts.coach.contrast import Contrast, Measure
from hearts.coach.facts import Fact
from hearts.coach.spot import QUEEN, Spot
from hearts.engine.search.forecasts import Playouts
from hearts.rules import Card, laws
from hearts.rules.bits import BIG_SPADES, JACK_OF_DIAMONDS, QUEEN_OF_SPADES

LIKELY_MOON = 0.3
_LIKELY = 0.2

OF_THE_QUEEN = frozenset(
    (
        *("queen_is_yours", "queen_comes_back", "queen_falls_now", "smoked_out", "big_spade_catches"),
        *("left_with_the_queen", "thrown_in_to_the_queen", "thrown_in_to_the_passed_queen"),
    )
)
"""The kinds that give a chance of taking her."""


def mechanism(contrast: Contrast) -> Fact | None:
    """The kind of trick in which the rival loses its points. The more telling kinds are tried first."""
    ways = [(contrast.stake_in(tricks), kind, tricks, details) for kind, tricks, details in _ways(contrast)]
    most = max(stake for stake, *_ in ways)
    for stake, kind, tricks, details in ways:
        is_large = contrast.matters(stake) and stake >= most / 2
        if is_large and (fact := contrast.risk(kind, partial(_any_points_in, tricks), **details)):
            return fact
    suit = max(range(4), key=contrast.stake_in_suit)
    if not contrast.matters(contrast.stake_in_suit(suit)):
        return None
    return contrast.means("suit_costs_more", partial(_points_in, _later_in_suit(contrast, suit)), suit=suit)


def consequence(contrast: Contrast) -> Fact | None:
    """What becomes of a moon, the queen or the jack, whichever has most to do with the difference."""
    queen = "queen_comes_back" if QUEEN in contrast.view.passed else "queen_is_yours"
    ours, theirs = (each.mean(each.shoots) for each in (contrast.ours, contrast.theirs))
    moon = "goes_for_the_moon" if ours >= max(LIKELY_MOON, 1.5 * theirs) else "moon_chance"
    found = {
        Cause.OWN_MOON: contrast.hope(moon, lambda played: played.shoots),
        Cause.OTHERS_MOON: contrast.risk("risks_a_moon", lambda played: played.suffers),
        Cause.QUEEN: contrast.risk(queen, lambda played: played.takes(QUEEN_OF_SPADES)),
        Cause.JACK: contrast.hope("jack_is_yours", lambda played: played.takes(JACK_OF_DIAMONDS)),
    }
    ranked = sorted(found, key=contrast.stake, reverse=True)
    return next((found[cause] for cause in ranked if found[cause] and contrast.bears_out(cause)), None)


def moon_is_on(played: Playouts, least: float = LIKELY_MOON) -> Fact | None:
    chance = played.mean(played.shoots)
    return Fact("moon_is_on", count=round(10 * chance), total=10) if chance >= least else None


def moon_gamble(contrast: Contrast) -> Fact | None:
    """The rival tries for a moon that doesn't pay, or pays too much to stop another's."""
    ours, theirs = (each.mean(each.shoots) for each in (contrast.ours, contrast.theirs))
    if theirs - ours >= _LIKELY and contrast.theirs.mean(contrast.theirs.penalties.sum(axis=1)) > 13:
        return contrast.fact("moon_is_a_gamble", count=round(10 * theirs), total=10)
    seat = contrast.view.seat
    on_the_sheet = contrast.ours.mean(contrast.theirs.scores[:, seat] - contrast.ours.scores[:, seat])
    if on_the_sheet < contrast.loss / 3:
        return contrast.hope("moon_is_shared", lambda played: played.suffers)
    return None


def _ways(contrast: Contrast) -> Iterator[tuple[str, Measure, dict[str, Any]]]:
    """Kinds of trick that the viewer can win, each with the details of its sentence."""
    view, later = contrast.view, contrast.later
    if not view.must_pass:
        yield "queen_falls_now", lambda played: contrast.now & _has_queen(played), {}
        yield "points_fall_now", lambda played: contrast.now, {}
    yield "smoked_out", lambda played: later & (played.winning_cards == QUEEN.number) & ~played.leads, {}
    yield "big_spade_catches", lambda played: later & _by_a_big_spade(played) & _has_queen(played), {}
    yield "left_with_the_queen", lambda played: later & (played.winning_cards == QUEEN.number), {}
    on_lead = "thrown_in_to_the_passed_queen" if QUEEN in view.passed else "thrown_in_to_the_queen"
    yield on_lead, lambda played: later & played.leads & _has_queen(played), {}
    suits = sorted(range(4), key=contrast.stake_in_suit, reverse=True)
    # Of two cards that play alike, the playouts pick either, so neither can be blamed alone.
    blamable = [card for card in view.hand if card.suit == suits[0] and _stands_alone(Spot(view), card)]
    for card in blamable:
        wins = _later_with(contrast, card)
        is_likely = contrast.theirs.mean(_any_points_in(wins, contrast.theirs)) >= _LIKELY
        if is_likely and card in contrast.cards and card not in contrast.rival:
            yield "kept_card_wins", wins, {"card": card}
    yield "thrown_in", lambda played: later & played.leads, {}
    others = [card for card in blamable if card not in contrast.cards + contrast.rival]
    for card in sorted(others, key=lambda card: -contrast.stake_in(_later_with(contrast, card)))[:1]:
        yield "other_card_wins", _later_with(contrast, card), {"card": card}
    for suit in suits[:2]:
        yield "suit_costs", _later_in_suit(contrast, suit), {"suit": suit}


def _stands_alone(spot: Spot, card: Card) -> bool:
    return card != QUEEN and not any(spot.play_alike(card, mate) for mate in spot.mates(card))


def _later_with(contrast: Contrast, card: Card) -> Measure:
    return lambda played: contrast.later & (played.winning_cards == card.number)


def _later_in_suit(contrast: Contrast, suit: int) -> Measure:
    return lambda played: contrast.later & (played.winning_cards // 13 == suit)


def _has_queen(played: Playouts) -> NDArray[Any]:
    return played.penalties >= laws.QUEEN_POINTS


def _by_a_big_spade(played: Playouts) -> NDArray[Any]:
    return np.asarray(BIG_SPADES >> played.winning_cards & 1 == 1)


def _points_in(tricks: Measure, played: Playouts) -> NDArray[Any]:
    return np.asarray((played.penalties * tricks(played)).sum(axis=1))


def _any_points_in(tricks: Measure, played: Playouts) -> NDArray[Any]:
    return _points_in(tricks, played) > 0
