"""What is promised of the shipped puzzles."""

import random
from collections import Counter

import pytest

from hearts import bots
from hearts.coach.wording import show_choice
from hearts.puzzles import library
from hearts.puzzles.puzzle import key_of, with_alike
from hearts.puzzles.themes import THEMES
from hearts.rules.cards import parse_cards


def test_there_are_enough_of_every_theme_and_difficulty():
    puzzles = library.shipped().values()
    themes, levels = Counter(each.theme for each in puzzles), Counter(each.difficulty for each in puzzles)
    assert len(puzzles) >= 2000
    assert set(themes) == set(THEMES)
    assert min(themes.values()) >= 100
    assert min(levels[level] for level in (1, 2, 3, 4)) >= 100


@pytest.mark.slow
def test_every_puzzle_is_legal_and_has_a_wrong_answer_and_a_reason():
    for key, puzzle in library.shipped().items():
        view, choice = puzzle.view, show_choice(puzzle.choice, None)
        assert key == key_of(view)
        # An illegal answer is in no group of cards that play alike, so this would raise.
        assert sorted(with_alike(view, map(parse_cards, puzzle.accepted))) == sorted(puzzle.accepted)
        assert choice["best"] == puzzle.accepted[0]
        assert any(fact["idea"] for fact in choice["facts"])
        assert (view.target is not None) == (puzzle.theme == "match")
        losses = [each["loss"] for each in choice["options"] if not puzzle.accepts(each["cards"])]
        assert losses
        assert view.target or min(losses) >= 2


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_medium_solves_fewer_than_half(theme):
    medium, puzzles = bots.create("medium"), library.of_theme(theme)
    assert sum(puzzle.accepts(medium.choose(puzzle.view)) for puzzle in puzzles) < len(puzzles) / 2


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_master_finds_the_answers_on_other_deals(theme):
    from hearts.bots.master import Master

    for puzzle in random.Random(1).sample(library.of_theme(theme), 5):
        assert puzzle.accepts(Master(seed=77, effort=10).choose(puzzle.view)), puzzle.key
