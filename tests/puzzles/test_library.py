"""What is promised of the shipped puzzles."""

import random
from collections import Counter

import pytest

from hearts import bots
from hearts.bots.master import Master
from hearts.coach.study import Study
from hearts.puzzles import library
from hearts.puzzles.puzzle import key_of
from hearts.puzzles.themes import THEMES
from hearts.rules.cards import parse_cards, to_cards, to_set
from tests.coach.claims import false_facts, some_deals


def test_there_are_enough_of_every_theme_and_difficulty():
    puzzles = library.shipped().values()
    themes, levels = Counter(each.theme for each in puzzles), Counter(each.difficulty for each in puzzles)
    assert len(puzzles) >= 2000
    assert set(themes) == set(THEMES)
    assert min(themes.values()) >= 30
    assert min(levels[level] for level in (1, 2, 3)) >= 100


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_the_coach_agrees_with_every_puzzle_and_says_only_what_is_true(theme):
    rng = random.Random(0)
    for puzzle in library.of_theme(theme):
        view = puzzle.view
        study, deals = Study(view), some_deals(view, rng)
        assert (puzzle.key, list(study.best)) == (key_of(view), puzzle.accepted[0])
        assert (view.target is not None) == (theme == "play_the_score")
        others = [to_cards(to_set(rng.sample(view.hand, 3)))] if view.must_pass else zip(view.legal_cards())
        choices = [study.judge(cards).choice for cards in (*map(parse_cards, puzzle.accepted), *others)]
        assert choices[0].plan == theme
        for choice in choices:
            assert choice.mistake != puzzle.accepts(choice.cards), puzzle.key
            assert view.must_pass or not choice.mistake or choice.loss >= 2
            assert not list(false_facts(view, choice, deals)), (puzzle.key, choice.reason)


@pytest.mark.slow
def test_medium_solves_fewer_than_half():
    medium, puzzles = bots.create("medium"), library.of_theme(None)
    assert sum(puzzle.accepts(medium.choose(puzzle.view)) for puzzle in puzzles) < len(puzzles) / 2


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_master_finds_the_answers_on_other_deals(theme):
    for puzzle in random.Random(1).sample(library.of_theme(theme), 5):
        assert puzzle.accepts(Master(seed=77, effort=10).choose(puzzle.view)), puzzle.key
