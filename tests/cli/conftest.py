import os
import sys

import pytest

from hearts.cli import main
from tools.harness.server import clean_environment


@pytest.fixture
def complaint(tmp_path, monkeypatch):
    """Runs the command in this process, and gives the sentence that it stops with."""
    monkeypatch.setattr(os, "environ", clean_environment(HEARTS_DATA=str(tmp_path / "data"), HEARTS_PORT="0"))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hearts", *map(str, arguments)])
        with pytest.raises(SystemExit) as raised:
            main()
        return raised.value.code

    return run


@pytest.fixture
def output(complaint, capsys):
    """Like `complaint`, but insists on success and gives what was printed."""

    def run(*arguments):
        assert complaint(*arguments) == 0
        return capsys.readouterr().out

    return run
