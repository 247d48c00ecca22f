"""What `hearts review` says of the seat and the rules. The engine is a stand-in here."""

import json
import re

import pytest
from typer.testing import CliRunner

from hearts import coach
from hearts.cli import app
from tests.coach.sample import SAMPLE

CLEAN = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture
def review(monkeypatch):
    monkeypatch.setattr(
        coach, "review_hand", lambda hand, seat, *_: coach.Review(seat, (), hand.scores[seat])
    )

    def run(text, *options):
        return CliRunner().invoke(app, ["review", "-", *options], input=text, catch_exceptions=False).stdout

    return run


def test_a_review_says_whose_hand_it_is_and_under_which_rules(review):
    assert review(CLEAN).startswith("Your hand (seat 0). Rules: standard.\nYou scored 19.")
    assert review(CLEAN, "--seat", "pip", "--rules", "omnibus, safe moon").startswith(
        "Pip's hand (seat 3). Rules: jack_of_diamonds, safe_moon.\nYou scored 4."
    )
    data = json.loads(review(CLEAN.replace("standard", "omnibus"), "--json", "--seat", "2"))
    assert (data["seat"], data["name"], data["rules"]["jack_of_diamonds"]) == (2, "Olwen", True)


def test_options_settle_what_the_file_leaves_in_doubt(review):
    text = "Sitz: Olwen\nJD = -10\n" + re.sub(r"(Seat|Rules):.*\n", "", CLEAN)
    with pytest.raises(coach.HandFileError, match="Line 2: 'JD = -10'"):
        review(text, "--seat", "Olwen")
    assert "You scored 3." in review(text, "--seat", "Olwen", "--rules", "standard")
