from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[2] / "docs" / "sample-hand.txt"
NAMES = ("Ann", "Fennel", "Olwen", "Pip")


def open_spiel_game(rng):
    state = pytest.importorskip("pyspiel").load_game("hearts").new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state
