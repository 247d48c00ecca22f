"""Each benchmark runs to its end at a tiny size. No figure is checked.

Two are left out: `startup` compiles everything afresh, and `strangers` passes or fails by the clock.
`test_install.py` and `test_strangers.py` cover most of what those do.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tools.harness import chromium

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(command):
    """The last line that it prints."""
    arguments = [sys.executable, "-X", "utf8", "-m", *f"bench.{command}".split()]
    done = subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert not re.search(r"[1-9]\d* errors", done.stdout), done.stdout
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("boards --profiles 100", "/hollow"),
        ("growth --games 100 --moves 5", "With 100 stored games"),
        ("load --tables 2 --people 2 --seconds 5", "matches ended"),
        ("migration --games 10", "80 hands migrated"),
        ("moves --matches 2", "the CPU for a move"),
        ("spectators --spectators 2 --rounds 1 --seconds 2", "the others have it"),
        ("levels --deals 2 --hands 1 --jobs 1", "expert over hard"),
        ("master strength hard --deals 2 --effort 0", "over 2 deals"),
        ("matches network --pairs 2", "Match-aware seats win"),
        ("blunders --each 1", "the review calls"),
        ("rating --deals 3 --runs 1 --hands 1", "In the right order"),
        ("review easy --hands 2", "easy: avoidable"),
        ("moons hard easy --hands 3", "Anyone shoots"),
        ("load --tables 2 --level master --seconds 5", "matches ended"),
    ],
)
def test_a_benchmark_runs(command, ending):
    assert ending in run(command)


@pytest.mark.parametrize(
    ("command", "ending"),
    [("batch --size 256 --rounds 1", "information_state_tensor"), ("playouts --deals 1", "times as fast")],
)
def test_a_comparison_with_open_spiel_runs(command, ending):
    pytest.importorskip("pyspiel")
    assert ending in run(command)


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("table --taps 1", "the next picture on screen"),
        ("slow_link --visits 2 --round-trip 0.01", "the cards"),
    ],
)
def test_a_pages_benchmark_runs(command, ending):
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.skip(chromium.MISSING)
    assert ending in run(command)
