"""Installed away from the checkout, the package has all that it needs to serve a game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.harness.server import Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
# The dependencies are those already installed here, so nothing is downloaded.
OFFLINE = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, *OFFLINE)


def from_wheel(source):
    pip("wheel", source, "--wheel-dir", source / "dist")
    return next((source / "dist").glob("*.whl"))


def from_git(source):
    if not shutil.which("git"):
        pytest.skip("git isn't installed.")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*.*") if "__pycache__" not in path.parts}


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_installed_copy_serves_a_playable_game(package, tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT / "src", source / "src")
    for name in ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]:
        shutil.copy(ROOT / name, source)
    pip("install", package(source), "--target", target, "--no-compile")
    assert files_in(target / "hearts") == files_in(source / "src/hearts")

    (target / "hearts/web/static/installed.js").write_text("// Only the installed copy can serve this.")
    command = [shutil.which("hearts", path=target / "bin"), "serve"]
    with Server(tmp_path / "data", command=command, env={"PYTHONPATH": str(target)}) as server:
        player = server.player()
        game = player.create(level="hard")
        pages = player.http.get("/").text + player.http.get(f"/games/{game['id']}").text
        for address in {"/static/installed.js", *re.findall(r'"(/static/[^"#]+)', pages)}:
            assert player.http.get(address).status_code == 200, address
        assert player.play(game)["result"]["winner"] in range(4)
