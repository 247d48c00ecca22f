"""What two choices mean for the match."""

from hearts.coach.contrast import Contrast
from hearts.coach.facts import Fact
from hearts.rules import laws
from hearts.rules.bits import QUEEN_OF_SPADES

_WORTH_A_WORD = 0.14


def ending(contrast: Contrast) -> Fact | None:
    """The chances that this hand wins the match or loses it, whichever differ more."""
    seat = contrast.view.seat
    found = [
        contrast.hope("wins_the_match", lambda played: played.match_winner == seat),
        contrast.risk(
            "loses_the_match",
            lambda played: (played.match_winner != seat) & (played.match_winner != laws.NOBODY),
        ),
    ]
    return _widest(found)


def standing(contrast: Contrast) -> Fact | None:
    """The chances of winning the match in the end."""
    return contrast.hope("match_chance", lambda played: played.match_chance)


def means_to_it(contrast: Contrast) -> Fact | None:
    """How a choice that is no better for the hand comes to be better for the match."""
    view = contrast.view
    if view.totals is None or view.target is None:
        return None
    totals, target = view.totals, view.target
    others = [seat for seat in range(4) if seat != view.seat]
    lowest, highest = min(others, key=totals.__getitem__), max(others, key=totals.__getitem__)
    over = {"seat": highest, "points": totals[highest]}
    found = [
        contrast.hope("lets_a_moon_through", lambda played: played.suffers),
        contrast.risk("risks_a_moon", lambda played: played.suffers),
        contrast.risk("own_moon_backfires", lambda played: played.shoots),
        contrast.hope("goes_for_the_moon", lambda played: played.shoots),
        contrast.risk("spares_a_seat", lambda played: played.totals[:, highest] >= target, **over),
        contrast.hope("finishes_a_seat", lambda played: played.totals[:, highest] >= target, **over),
        contrast.hope("aims_the_queen", lambda played: played.takes(QUEEN_OF_SPADES, lowest), seat=lowest),
    ]
    return _widest(found)


def _widest(facts: list[Fact | None]) -> Fact | None:
    widest = max(filter(None, facts), key=_gap, default=None)
    return widest if widest and _gap(widest) >= _WORTH_A_WORD else None


def _gap(fact: Fact) -> float:
    return abs((fact.count or 0) - (fact.rival_count or 0)) / (fact.total or 1)
