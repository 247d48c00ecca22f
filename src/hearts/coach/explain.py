"""The one explainer, behind hints and review alike. All that it is given comes from a view.

A reason has up to three parts: what is certain, how the points come to be lost, and what that leads to.
"""

from hearts.coach import certain, estimates, match
from hearts.coach.causes import Cause
from hearts.coach.contrast import Contrast
from hearts.coach.facts import Fact

_OF_THE_QUEEN = ("queen_falls_now", "smoked_out", "big_spade_catches")


def explain(contrast: Contrast, length: int) -> tuple[Fact, ...]:
    """Why `contrast.cards` is better for the hand than its rival, in at most `length` facts."""
    view, cards, rival = contrast.view, contrast.cards, contrast.rival
    merit = _borne_out(contrast, certain.merits(view, cards, rival))
    fault = _borne_out(contrast, certain.faults(view, rival, cards))
    how, result = estimates.mechanism(contrast), estimates.consequence(contrast)
    if contrast.chief_cause in Cause.OWN_MOON | Cause.OTHERS_MOON and result:
        how = None
    is_the_queen = result is not None and "queen" in result.kind
    if is_the_queen and how and how.kind.removeprefix("pass_") in _OF_THE_QUEEN:
        result = None
    if (merit or fault) and how and how.kind.endswith("_now") and how.rival_count == how.total:
        # That would only say again what is certain.
        how, result = None, None if is_the_queen else result

    moon = None if result and result.kind.endswith("goes_for_the_moon") else estimates.moon_prospect(contrast)
    ending = match.ending(contrast) if view.target else None
    first, second = (merit, fault) if length < 3 or view.must_pass else (fault, merit)
    wanted = [ending, first or second, moon, result, *([second, how] if first else [how])]
    kept = [fact for fact in wanted if fact][:length]
    return tuple(fact for fact in (moon, first, second, how, result, ending) if fact and fact in kept)


def explain_for_the_match(contrast: Contrast, costs_points: bool) -> tuple[Fact, ...]:
    """Why `contrast.cards` is better for the match, though it is no better for the hand."""
    opening = contrast.fact("match_comes_first") if costs_points else Fact("match_decides")
    found = (opening, match.means_to_it(contrast), match.ending(contrast) or match.standing(contrast))
    return tuple(filter(None, found))


def _borne_out(contrast: Contrast, found: certain.Found) -> Fact | None:
    for fact, cause in found:
        if contrast.bears_out(cause, fact.card.suit if fact.card else fact.suit):
            return fact
    return None
