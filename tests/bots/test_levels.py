"""What holds for every level."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest

from hearts import InvalidInputError, bots
from hearts.rules.errors import InvalidViewError
from tests.bots.views import BLUNDERS, blunders, choices, passer, redealt


@pytest.mark.parametrize("level", bots.LEVELS)
def test_redealing_hidden_cards_changes_neither_the_view_nor_the_choice(level):
    rng, changed = random.Random(1), 0
    for number, (hand, view) in enumerate(choices(seed=2, hands=1 if level == "master" else 5)):
        other = redealt(view, rng)
        changed += other.deal != hand.deal
        match = ((10, 45, 10, 45), 50) if number % 2 else ()
        seen, seen_again = hand.view(view.seat, *match), other.view(view.seat, *match)
        assert seen == seen_again
        assert bots.create(level, 7).choose(seen) == bots.create(level, 7).choose(seen_again)
    assert changed > 40


@pytest.mark.parametrize("level", bots.LEVELS[:4])
def test_every_choice_is_legal_under_any_house_rules(level):
    bot = bots.create(level, 1)
    for _, view in choices(seed=3, hands=15 if level == "expert" else 40):
        cards = bot.choose(view)
        if view.must_pass:
            assert len(set(cards) & set(view.hand)) == len(cards) == 3
        else:
            assert len(cards) == 1
            assert cards[0] in view.legal_cards()


@pytest.mark.parametrize("level", ["hard", "expert", "master"])
@pytest.mark.parametrize("kind", sorted({case["kind"] for case in BLUNDERS}))
def test_the_strong_levels_avoid_each_kind_of_blunder(level, kind):
    for view, good in blunders(kind):
        for seed in range(3):
            assert bots.create(level, seed).choose_card(view) in good, view


def test_level_names():
    assert type(bots.create(" Normal ")) is type(bots.create("MEDIUM"))
    with pytest.raises(InvalidInputError, match="'genius' is not a level"):
        bots.create("genius")


def test_a_bot_refuses_a_question_that_isnt_the_seats_to_answer():
    view = passer("")
    with pytest.raises(InvalidViewError, match="turn to play"):
        bots.create("easy").choose_card(view)
    with pytest.raises(InvalidViewError, match="no pass to make"):
        bots.create("easy").choose_pass(replace(view, passed=view.hand[:3]))


def test_the_plain_levels_the_arena_and_the_coach_dont_load_numba():
    code = (
        "import sys, hearts.coach; from hearts import arena;"
        "arena.play('hard', 'easy', deals=1, jobs=1); arena.play('medium', 'easy', deals=1, jobs=1);"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize("level", bots.COMPILED_LEVELS)
def test_warming_up_leaves_nothing_to_compile_during_play(level):
    code = f"""
from numba.core.event import install_recorder
from hearts import Rules, arena
from hearts.bots.warmup import warm_up
warm_up({level!r})
with install_recorder("numba:compiler_lock") as compiles:
    arena.play({level!r}, "easy", matches=1, target=1, jobs=1, rules=Rules(jack_of_diamonds=True))
print(len(compiles.buffer))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


def test_warming_up_names_each_level_when_it_is_ready():
    command = [sys.executable, "-m", "hearts.bots.warmup", "Normal", "expert", "nope"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout.split(), done.returncode) == (["medium", "expert"], 1)
    assert done.stderr.startswith("'nope' is not a level.")
