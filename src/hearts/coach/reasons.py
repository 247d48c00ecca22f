"""Which two options a reason compares: a mistake with the best, and a good choice with its nearest rival."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hearts.coach import certain, estimates
from hearts.coach.choice import SMALLEST_MISTAKE, Choice
from hearts.coach.explain import Facts, explain, explain_a_close_call, explain_for_the_match
from hearts.coach.facts import Fact
from hearts.coach.study import Cards, Study

_TOO_CLOSE = 0.25
"""A rival within this many points is as good, and no fault is found with it."""
_RIVALS_TRIED = 3


class Judgement(NamedTuple):
    choice: Choice
    pair: tuple[Cards, Cards] | None
    """The option that the reason speaks for, and the one that it speaks against."""


def judge(study: Study) -> Judgement:
    choice = study.ruling()
    if choice.mistake:
        facts = _naming(choice.best, _reason(study, choice.best, study.made, briefly=False))
        return Judgement(replace(choice, facts=facts), (choice.best, study.made))
    if fact := certain.no_choice(study.view):
        return Judgement(replace(choice, facts=(fact,)), None)
    rival, facts = _case_for(study)
    return Judgement(replace(choice, facts=facts), (study.made, rival))


def _case_for(study: Study) -> tuple[Cards, Facts]:
    """The nearest rival that a good choice can be told from, and how."""
    made, rivals = study.made, list(_rivals(study))
    nearest = study.hand_best if study.match_prefers(made, study.hand_best) else rivals[0]
    if study.match_prefers(made, nearest):
        return nearest, _reason(study, made, nearest, briefly=True)
    worse = [
        rival for rival in rivals if _gap(study, rival) >= _TOO_CLOSE or study.match_prefers(made, rival)
    ]
    if study.view.must_pass:
        return (worse or rivals)[0], _case_for_a_pass(study, worse)

    is_close = abs(_gap(study, nearest)) < SMALLEST_MISTAKE
    as_good = (Fact("as_good", cards=made, rival=nearest),) if is_close else ()
    close_call = explain_a_close_call(study.contrast(made, nearest))
    if close_call and nearest not in worse and not any(study.match_prefers(made, rival) for rival in worse):
        return nearest, close_call + as_good
    for rival in islice(worse, _RIVALS_TRIED):
        if facts := _reason(study, made, rival, briefly=True):
            if rival == nearest:
                return rival, _naming(made, facts)
            told = [fact for fact in facts if fact.idea == "match"] or facts
            return rival, (told[0], *as_good)
    return nearest, close_call + as_good


def _case_for_a_pass(study: Study, worse: list[Cards]) -> Facts:
    """The nearest pass differs by one card, which says little of the others, so all are spoken for."""
    if moon := estimates.moon_is_on(study.trial.after(study.made)):
        return (moon,)
    against = _reason(study, study.made, worse[0], briefly=True)[:1] if worse else ()
    said = {(fact.kind, fact.suit) for fact in against}
    whole = [fact for fact, _ in certain.merits(study.view, study.made) if (fact.kind, fact.suit) not in said]
    return (*whole[: 2 - len(against)], *against)


def _reason(study: Study, cards: Cards, rival: Cards, *, briefly: bool) -> Facts:
    contrast = study.contrast(cards, rival)
    if not study.match_prefers(cards, rival):
        return explain(contrast, briefly=briefly)
    costs_points = study.options[cards].loss - study.options[rival].loss >= SMALLEST_MISTAKE / 2
    return explain_for_the_match(contrast, costs_points=costs_points, briefly=briefly)


def _rivals(study: Study) -> Iterator[Cards]:
    """The other options, best first, with one standing for all that play alike."""
    seen = [study.made]
    for cards in study.prospects or study.options:
        if not any(study.alike(cards, each) for each in seen):
            seen.append(cards)
            yield cards


def _gap(study: Study, rival: Cards) -> float:
    values = study.prospects or study.options
    return values[rival].loss - values[study.made].loss


def _naming(cards: Cards, facts: Facts) -> Facts:
    """The facts, with a sentence that names the better choice if none of them does."""
    if facts and len(cards) > 1:
        return (Fact("pass_instead", cards=cards), *facts)
    if facts and not any(fact.card == cards[0] or fact.cards == cards for fact in facts):
        return (Fact("is_better", card=cards[0]), *facts)
    return facts
