"""`scripts/play` in a copy of the checkout, with stand-ins for Pythons that aren't installed here."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
LINUX, ARM_MAC, INTEL_MAC = ("linux", "x86_64"), ("darwin", "arm64"), ("darwin", "x86_64")
# Runs code as the interpreter that it pretends to be, copies itself into a venv, and prints other commands.
STAND_IN = """#!/bin/sh
case "$1 $2" in
-c*) exec "{real}" -ISc '
import platform, sys, sysconfig
sysconfig.get_config_var = {{"Py_GIL_DISABLED": {free_threaded}}}.get
platform.python_implementation, platform.machine = lambda: "{kind}", lambda: "{system[1]}"
sys.platform, sys.version_info = "{system[0]}", (3, {minor}, 1)
exec(sys.argv[1])' "$2" ;;
"-m venv") mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
*) echo "3.{minor} $*" ;;
esac
"""

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The scripts need a POSIX shell.")


def install(path, minor, system=LINUX, kind="CPython", free_threaded=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    facts = {"minor": minor, "system": system, "kind": kind, "free_threaded": free_threaded}
    path.write_text(STAND_IN.format(real=sys.executable, **facts))
    path.chmod(0o755)


@pytest.fixture
def play(tmp_path):
    checkout, tools = tmp_path / "my checkout", tmp_path / "tools"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, checkout)
    tools.mkdir()
    for name in ("cat", "cksum", "cp", "dirname", "mkdir"):
        (tools / name).symlink_to(shutil.which(name))
    env = {"PATH": f"{tmp_path / 'first'}:{tmp_path / 'then this'}:{tools}"}
    return lambda: subprocess.run(
        [checkout / "scripts/play", "serve"], env=env, capture_output=True, text=True
    )


@pytest.mark.parametrize(("minor", "system"), [(11, LINUX), (15, LINUX), (15, ARM_MAC), (13, INTEL_MAC)])
def test_a_python_that_suits_installs_from_wheels_once(play, tmp_path, minor, system):
    install(tmp_path / "first/python3", minor, system)
    first, second = play(), play()
    assert first.stdout == second.stdout == f"3.{minor} -m hearts serve\n"
    assert "--only-binary=:all: -c constraints.txt" in first.stderr
    assert second.stderr == ""


@pytest.mark.parametrize("other", ["first/python3.12", "then this/python3"])
@pytest.mark.parametrize(
    "unsuited",
    [
        {"minor": 10},
        {"minor": 16},
        {"minor": 14, "system": INTEL_MAC},
        {"minor": 14, "free_threaded": True},
        {"minor": 11, "kind": "PyPy"},
    ],
    ids=["too old", "too new", "Intel Mac", "free-threaded", "PyPy"],
)
def test_a_python_with_no_wheels_is_refused_or_passed_over(play, tmp_path, unsuited, other):
    install(tmp_path / "first/python3", **unsuited)
    refused = play()
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.endswith("Install Python 3.13, and run this again.\n")

    install(tmp_path / other, 12)
    assert play().stdout == "3.12 -m hearts serve\n"


def test_an_environment_left_by_a_python_with_no_wheels_is_made_again(play, tmp_path):
    install(tmp_path / "my checkout/.venv/bin/python", 14, INTEL_MAC)
    install(tmp_path / "first/python3.13", 13, INTEL_MAC)
    assert play().stdout == "3.13 -m hearts serve\n"


@pytest.mark.parametrize(("version", "series"), [("3.11", "2.4"), ("3.14", "2.4"), ("3.15", "2.5")])
def test_each_python_has_one_numpy_and_it_is_a_series_with_wheels_for_it(version, series):
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("numpy==")]
    (pin,) = (
        pin for pin in pins if pin.marker.evaluate({"python_version": version, "sys_platform": "linux"})
    )
    assert str(pin.specifier).startswith(f"=={series}.")
