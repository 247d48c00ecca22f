"""What `scripts/site` refuses. The browser's tests build the edition, and play it."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("folder", "cause"), [(".", "would replace"), ("index.html", "is a file")])
def test_nobodys_files_are_replaced(tmp_path, folder, cause):
    (tmp_path / "index.html").write_text("Mine")
    command = [sys.executable, "-m", "tools.site", tmp_path / folder]
    refused = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (refused.returncode, cause in refused.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]
