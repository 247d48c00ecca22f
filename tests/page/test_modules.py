"""Runs the page's unit tests under the Node that Playwright brings, so that none has to be installed."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

NODE = shutil.which("node", path=Path(playwright.__file__).parent / "driver")


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_module(file):
    done = subprocess.run(
        [NODE, "--test", "--test-timeout=60000", file], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
