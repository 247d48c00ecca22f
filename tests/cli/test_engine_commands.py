"""`hearts bot`, `hearts arena` and `hearts review`, run as users run them."""

import json
import re
import subprocess
import sys

import pytest

from hearts import bots
from tests.arena.engines import engine
from tests.bots.views import passer
from tests.coach.sample import SAMPLE

HEARTS = [sys.executable, "-m", "hearts"]


def run(*arguments, stdin=None):
    done = subprocess.run([*HEARTS, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def test_bot_answers_each_line_before_the_next_is_sent():
    view, pipe = passer(""), subprocess.PIPE
    with subprocess.Popen([*HEARTS, "bot", "Easy", "--seed", "3"], stdin=pipe, stdout=pipe, bufsize=0) as bot:
        bot.stdin.write(b"\xff\n")
        assert "error" in json.loads(bot.stdout.readline())
        bot.stdin.write(json.dumps(view.to_json()).encode() + b"\n")
        assert json.loads(bot.stdout.readline()) == {"cards": bots.create("easy", 3).choose(view)}
    assert bot.returncode == 0


def test_arena_prints_json_alone():
    result = json.loads(run("arena", "normal", "easy", "--deals", 6, "--jobs", 2, "--json").stdout)
    assert (result["a"], result["deals"], result["error"]) == ("medium", 6, None)
    assert result["ci95"] > 0
    assert result["ms"]["b"]["p99"] >= result["ms"]["b"]["median"] > 0


def test_arena_reports_matches_under_a_house_rule():
    options = ["--matches", 2, "--target", 20, "--jobs", 1, "--rule", "jack_of_diamonds"]
    assert "Wins: A 50.0%, B 50.0%" in run("arena", "easy", "easy", *options).stdout


def test_arena_fails_with_the_cause_and_the_results_so_far():
    done = run("arena", "easy", engine("crash"), "--deals", 3, "--jobs", 1)
    assert done.returncode == 1
    assert "over 1 deal so far" in done.stdout
    assert "out of acorns" in done.stderr


def test_review_opens_on_the_lesson():
    review = json.loads(run("review", "-", "--json", stdin=SAMPLE.read_text(encoding="utf-8")).stdout)
    lesson = review["choices"][review["lessons"][0]]
    assert f"{lesson['headline']} {lesson['reason']}" in run("review", SAMPLE, "--seat", "you").stdout


@pytest.mark.slow
def test_review_needs_only_ones_own_cards_and_the_tricks():
    own = re.sub(r"(Deal|Pass) [123].*\n", "", SAMPLE.read_text(encoding="utf-8"))
    assert json.loads(run("review", "-", "--json", stdin=own).stdout) == json.loads(
        run("review", SAMPLE, "--json").stdout
    )
    other = run("review", "-", "--seat", "Olwen", stdin=own)
    assert (other.returncode, other.stdout) == (1, "")
    assert "Olwen can't be reviewed" in other.stderr


def test_review_refuses_what_it_cant_read(tmp_path):
    (tmp_path / "big.txt").write_text("#" * 20_000)
    for arguments, cause in [
        ([tmp_path / "missing.txt"], "Can't read"),
        ([tmp_path / "big.txt"], "too large"),
        ([SAMPLE, "--seat", 4], "A seat is"),
    ]:
        done = run("review", *arguments)
        assert (done.returncode, done.stdout) == (1, "")
        assert cause in done.stderr
