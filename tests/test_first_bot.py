"""The code on the bot writers' pages and in the example, run as a reader would run it."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest

from tests.bots.views import passer
from tests.test_docs import ROOT

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs/first-bot.md").read_text(encoding="utf-8")


def python(*arguments, **options):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options).stdout


def test_the_pages_bot_beats_medium_and_runs_as_an_engine(tmp_path):
    for name, code in re.findall(r"as\s`(\w+\.py)`.*?```python\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(code, encoding="utf-8")
    printed = python("measure.py", cwd=tmp_path)
    margin, _, ci95, *_ = printed.split()
    assert float(margin) > float(ci95) > 0
    assert f"```text\n{printed}```" in PAGE
    answer = python("engine.py", cwd=tmp_path, input=json.dumps(passer("").to_json()))
    assert len(json.loads(answer)["cards"]) == 3


def test_the_example_learns(tmp_path):
    def margin(rounds):
        options = ["--rounds", str(rounds), "--deals", "40", "--save", tmp_path / "weights.npz"]
        return float(python(ROOT / "examples/train.py", *options).split("Medium:")[1].split()[0])

    assert margin(70) > margin(0) + 3
    assert np.load(tmp_path / "weights.npz")["first"].any()


@pytest.mark.parametrize(("block", "printed"), [(0, r"-?\d+ \(\d+, \d+, \d+, \d+\)"), (1, r"True -6\.\d+")])
def test_the_training_pages_code_runs(block, printed, capsys):
    pytest.importorskip("pettingzoo")
    page = (ROOT / "docs/learning.md").read_text(encoding="utf-8")
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[block], {})
    assert re.fullmatch(printed, capsys.readouterr().out.strip())
