"""The miner, on a few puzzles' worth of deals."""

from itertools import islice

import pytest
from tools.mining.search import right_answers

from hearts.puzzles import library
from hearts.rules import View
from hearts.rules.cards import parse_cards
from tools.mining.mine import mine

pytestmark = pytest.mark.slow


def test_a_stopped_run_carries_on_to_the_same_set(tmp_path):
    quotas = {"queen": 2, "exits": 1, "match": 1}
    whole = list(mine(tmp_path / "whole", 5, quotas))
    assert list(islice(mine(tmp_path / "stopped", 5, quotas), 2)) == whole[:2]
    assert library.pack(mine(tmp_path / "stopped", 5, quotas)) == library.pack(whole)
    assert sorted(puzzle.theme for puzzle in whole) == ["exits", "match", "queen", "queen"]


@pytest.mark.parametrize(
    ("spades", "card", "is_clear"), [("3S AS", "3S", True), ("3S AS", "AS", False), ("3S JS", "JS", False)]
)
def test_only_a_clearly_best_card_is_confirmed(spades, card, is_clear):
    plays = [[0, "2C"], [1, "AC"], [2, "4C"], [3, "5C"], [1, "4S"], [2, "KS"], [3, "QS"]]
    hand = f"{spades} 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H".split()
    view = View.from_json({"seat": 0, "passing": "keep", "hand": hand, "plays": plays})
    assert right_answers(view, parse_cards([card])) == ([(card,)] if is_clear else [])
