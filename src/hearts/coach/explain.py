"""The one explainer, behind hints and review alike. All that it is given comes from a view.

A reason has up to three parts: what is certain, how the points come to be lost, and what that leads to.
"""

from hearts.coach import certain, estimates, match
from hearts.coach.causes import Cause
from hearts.coach.contrast import Contrast
from hearts.coach.facts import Fact
from hearts.coach.spot import Spot

Facts = tuple[Fact, ...]

_MOONS = Cause.OWN_MOON | Cause.OTHERS_MOON


def explain(contrast: Contrast, *, briefly: bool) -> Facts:
    """Why `contrast.cards` is better for the hand than its rival: in three facts, or briefly in two."""
    moon = estimates.moon_is_on(contrast.ours)
    merit, fault = _certain(contrast, is_shooting=moon is not None)
    first, second = (merit, fault) if briefly or contrast.view.must_pass else (fault, merit)
    sure = [fact for fact in (first, second) if fact][: 1 if briefly else 2]
    how, result = _estimated(contrast, has_certain=bool(sure))
    if moon:
        how = None
    moon = None if result and result.idea == "moon" else moon or estimates.moon_gamble(contrast)
    ending = match.ending(contrast) if contrast.view.target else None

    wanted = filter(None, [ending, *sure[:1], moon, result, *sure[1:], how])
    kept = list(wanted)[: 2 if briefly else 3]
    opening, aside = (moon, None) if moon and moon.kind == "moon_is_on" else (None, moon)
    return tuple(fact for fact in (opening, *sure, how, result, aside, ending) if fact and fact in kept)


def explain_for_the_match(contrast: Contrast, *, costs_points: bool, briefly: bool) -> Facts:
    """Why `contrast.cards` is better for the match, though it is no better for the hand."""
    opening = contrast.fact("match_comes_first") if costs_points else Fact("match_decides")
    found = (opening, match.means_to_it(contrast), match.ending(contrast) or match.standing(contrast))
    return tuple(filter(None, found))[-2 if briefly else -3 :]


def explain_a_close_call(contrast: Contrast) -> Facts:
    """The usual reason for a card that the playouts can't tell from its rival."""
    if contrast.view.target and (ending := match.ending(contrast)):
        return (ending,)
    if moon := estimates.moon_is_on(contrast.ours, least=estimates.LIKELY_MOON / 2):
        return (moon,)
    merits = certain.merits(contrast.view, contrast.cards, contrast.rival)
    return tuple(fact for fact, cause in merits if cause not in _MOONS)[:1]


def _certain(contrast: Contrast, is_shooting: bool) -> tuple[Fact | None, Fact | None]:
    """The best that can be said for the choice and against its rival, without saying one thing twice."""
    view, cards, rival = contrast.view, contrast.cards, contrast.rival
    threatens = Spot(view).moon_threatens

    def is_to_the_point(fact: Fact, cause: Cause) -> bool:
        # Advice on dodging points would argue against a reason that is all about taking them.
        if (is_shooting or contrast.chief_cause is Cause.OWN_MOON) and cause is not Cause.OWN_MOON:
            return False
        stops_a_near_moon = threatens and fact.idea == "stopper" and fact.seat is not None
        return stops_a_near_moon or contrast.bears_out(cause, fact.card.suit if fact.card else fact.suit)

    merit, fault = (
        next((fact for fact, cause in found if is_to_the_point(fact, cause)), None)
        for found in (certain.merits(view, cards, rival), certain.faults(view, rival, cards))
    )
    if merit and fault and merit.idea == fault.idea in ("stopper", "your_pass"):
        return merit, None
    if merit and fault and merit.other and merit.other == fault.card:
        return (merit, None) if merit.idea == "duck" else (None, fault)
    if merit and fault and merit.kind == "smokes_the_passed_queen" and fault.idea == "your_pass":
        return None, fault
    return merit, fault


def _estimated(contrast: Contrast, has_certain: bool) -> tuple[Fact | None, Fact | None]:
    """How the points are lost and what that leads to, less whatever is said already."""
    how, result = estimates.mechanism(contrast), estimates.consequence(contrast)
    if not how or (result and contrast.chief_cause in _MOONS):
        return None, result
    if result and {fact.kind.removeprefix("pass_") for fact in (how, result)} <= estimates.OF_THE_QUEEN:
        result = None
    is_certain = how.kind.endswith("_now") and (how.rival_count, how.count) == (how.total, 0)
    is_slight = how.total == 20 and (how.rival_count or 0) - (how.count or 0) == 1
    return None if has_certain and (is_certain or is_slight) else how, result
