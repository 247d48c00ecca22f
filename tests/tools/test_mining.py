"""The miner, on a few puzzles' worth of deals."""

from itertools import islice

import pytest

from hearts.puzzles import library
from hearts.rules import View
from tools.mining.mine import mine
from tools.mining.verify import verified_puzzle

pytestmark = pytest.mark.slow


def test_a_stopped_run_carries_on_to_the_same_set(tmp_path):
    deals = {"shipped": 2, "match": 3, "plays": 6}
    whole = list(mine(tmp_path / "whole", 5, deals))
    assert list(islice(mine(tmp_path / "stopped", 5, deals), 3)) == whole[:3]
    assert library.pack(mine(tmp_path / "stopped", 5, deals)) == library.pack(whole)
    assert len(whole) > 3
    assert whole[:2] == library.of_theme(None)[:2]


@pytest.mark.parametrize(
    ("spades", "accepted"), [("3S AS", [["3S"]]), ("2S 3S AS", [["2S"], ["3S"]]), ("5S 7S", None)]
)
def test_only_a_clearly_best_card_makes_a_puzzle(spades, accepted):
    plays = [[0, "2C"], [1, "AC"], [2, "4C"], [3, "5C"], [1, "4S"], [2, "KS"], [3, "QS"]]
    hand = f"{spades} 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H".split()[:12]
    view = View.from_json({"seat": 0, "passing": "keep", "hand": hand, "plays": plays})
    puzzle = verified_puzzle(view, lambda *_: True)
    assert (puzzle and puzzle.accepted) == accepted
