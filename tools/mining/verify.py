"""Whether a position makes a puzzle. The cheap tests come first."""

from collections.abc import Callable

from hearts import bots
from hearts.bots.master import Master, appraise
from hearts.coach.causes import Cause
from hearts.coach.choice import SMALLEST_MISTAKE
from hearts.coach.contrast import Contrast
from hearts.coach.explain import explain
from hearts.coach.reasons import judge
from hearts.coach.study import Study
from hearts.engine.inference.particles import Belief
from hearts.engine.search.endings import unbeaten_cards
from hearts.engine.search.forecasts import Trial
from hearts.engine.search.goals import goal_of
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.weights import shipped
from hearts.puzzles.puzzle import Cards, Puzzle, key_of, with_alike
from hearts.puzzles.themes import CARDS_IN_AN_ENDING, theme_of
from hearts.rules import View
from hearts.rules.cards import to_cards, to_set
from tools.mining.positions import ranked
from tools.mining.search import CLEAR, EFFORT, right_answers, stands_out

Wanted = Callable[[View, str, list[list[str]]], bool]
"""Whether there is room for a puzzle of this theme, with these right answers."""

_SCREENING_DEALS = 120
_TOO_GENERAL = "gives_a_heart"
"""This fact holds for any discarded heart, so it is too general to explain a puzzle."""


def verified_puzzle(view: View, wanted: Wanted) -> Puzzle | None:
    best, rival = ranked(view)[:2]
    likely = with_alike(view, [best])
    themes = [theme for theme in _possible_themes(view) if wanted(view, theme, likely)]
    if not themes or (theme := _screen(view, best, rival)) not in themes:
        return None
    accepted = with_alike(view, right_answers(view, best))
    if not accepted or not wanted(view, theme, accepted):
        return None
    study = Study(view)
    if study.hinted != best or not _review_agrees(study, accepted):
        return None
    choice = judge(study).choice
    kinds = [fact.kind for fact in choice.facts if fact.idea]
    if not kinds or _TOO_GENERAL in kinds or theme_of(view, kinds, bool(choice.for_the_match)) != theme:
        return None
    if not solves(Master(1, EFFORT), view, accepted):
        return None
    ladder = [bots.create("medium"), bots.create("hard"), bots.create("expert", 0), Master(0, effort=0)]
    difficulty = 1 + sum(not solves(bot, view, accepted) for bot in ladder)
    return Puzzle(key_of(view), theme, difficulty, view.to_json(), accepted, choice.to_stored())


def solves(bot: bots.Bot, view: View, accepted: list[list[str]]) -> bool:
    return list(to_cards(to_set(bot.choose(view)))) in accepted


def _possible_themes(view: View) -> list[str]:
    if view.must_pass or view.target:
        return ["pass" if view.must_pass else "match"]
    lantern = view.table.lantern
    moons = ["shooting"] if lantern == view.seat or not any(view.table.points) else []
    moons += ["stopping"] if lantern not in (None, view.seat) else []
    return moons + (["endings"] if len(view.hand) <= CARDS_IN_AN_ENDING else ["ducking", "exits", "queen"])


def _screen(view: View, best: Cards, rival: Cards) -> str | None:
    """The theme, if a few sampled deals confirm that the network's choice is clearly best."""
    if view.must_pass:
        in_reach = [option.cards for option in appraise(view) if option.loss < CLEAR]
        return "pass" if stands_out(best, in_reach) else None
    trial = Trial(view, Belief(shipped(), view, 0).draw(_SCREENING_DEALS))
    contrast, goal = Contrast(view, best, rival, trial.after(best), trial.after(rival)), goal_of(view)
    gains = goal.of_scores(contrast.ours.scores) - goal.of_scores(contrast.theirs.scores)
    if POINTS_PER_MARGIN * gains.mean() < CLEAR:
        return None
    if view.target:
        return "match" if contrast.loss < SMALLEST_MISTAKE else None
    kinds = [fact.kind for fact in explain(contrast, briefly=True)]
    theme = None if _TOO_GENERAL in kinds else theme_of(view, kinds)
    if theme == "stopping" and contrast.chief_cause is not Cause.OTHERS_MOON:
        return None
    if theme == "endings" and not _is_proved(view, best):
        return None
    return theme


def _is_proved(view: View, best: Cards) -> bool:
    """Whether every other card is ruled out, in every deal and however anyone plays on."""
    unbeaten = to_cards(unbeaten_cards(view, goal_of(view)) or 0)
    return sorted([card] for card in unbeaten) == sorted(with_alike(view, [best]))


def _review_agrees(study: Study, accepted: list[list[str]]) -> bool:
    """The puzzle's page shows the review's figures, so they too must make each wrong answer a clear loss."""
    values = study.prospects if study.view.target else study.options
    return bool(values) and all(
        list(cards) in accepted or value.loss >= max(CLEAR, value.noise) for cards, value in values.items()
    )
