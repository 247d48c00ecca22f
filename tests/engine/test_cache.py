import errno
import os
import shutil
import subprocess
import sys

import pytest

from hearts.engine import cache
from hearts.engine.jit import kernel
from tests.coach.sample import SAMPLE
from tests.support.files import forbid_writing_as_on_windows


def zeroed_middle(data):
    middle = len(data) // 4
    return data[:middle] + bytes(512) + data[middle + 512 :]


def triple(number):
    return 3 * number


def run_afresh(number=2):
    """Call the kernel as a new process would. Returns whether it came from the disk."""
    compiled = kernel(triple)
    assert compiled(number) == 3 * number
    return bool(compiled.stats.cache_hits)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "kernels")
    return cache.FOLDER


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: bytes(len(data)), zeroed_middle],
    ids=["emptied", "cut short", "zeroed", "a lost block"],
)
def test_a_damaged_entry_is_compiled_and_saved_again(folder, pattern, damage):
    assert [run_afresh(), run_afresh()] == [False, True]
    (file,) = folder.rglob(pattern)
    file.write_bytes(damage(file.read_bytes()))
    assert [run_afresh(), run_afresh()] == [False, True]


def test_a_file_that_holds_the_kernel_for_other_types_isnt_used(folder):
    assert [run_afresh(2), run_afresh(2.5)] == [False, False]
    for_integers, for_floats = sorted(folder.rglob("*.nbc"))
    shutil.copy(for_integers, for_floats)
    assert [run_afresh(2.5), run_afresh(2.5), run_afresh(2)] == [False, True, True]


def test_kernels_run_without_a_cache_folder(folder):
    folder.touch()
    assert [run_afresh(), run_afresh()] == [False, False]


def test_kernels_run_with_a_folder_that_windows_wont_write(folder, monkeypatch):
    run_afresh(2)
    forbid_writing_as_on_windows(monkeypatch, folder)
    assert [run_afresh(2), run_afresh(2.5), run_afresh(2.5)] == [True, False, False]


USERS_PROGRAM = """
import numba
from hearts.engine.jit import kernel

@kernel
def ours(): return 1

@numba.njit(cache=True)
def theirs(): return 2

ours(), theirs()
"""


@pytest.mark.slow
@pytest.mark.parametrize("chosen", ["chosen", ""], ids=["NUMBA_CACHE_DIR", "unset"])
def test_the_users_cache_setting_is_followed_and_left_alone(tmp_path, chosen):
    (tmp_path / "program.py").write_text(USERS_PROGRAM)
    env = {
        "XDG_CACHE_HOME": str(tmp_path / "home"),
        "HOME": str(tmp_path / "home"),
        "NUMBA_CACHE_DIR": chosen,
    }
    subprocess.run([sys.executable, "program.py"], cwd=tmp_path, env=os.environ | env, check=True)
    (ours,), (theirs,) = (
        [file.relative_to(tmp_path).parts for file in tmp_path.rglob(f"program.{name}-*.nbi")]
        for name in ("ours", "theirs")
    )
    assert (ours[0], "hearts-hollow" in ours) == (chosen or "home", True)
    assert (theirs[0], "hearts-hollow" in theirs) == (chosen or "__pycache__", False)


def test_kernels_run_on_a_full_disk(folder, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.replace", refuse)
    assert [run_afresh(), run_afresh()] == [False, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [["hearts", "review", SAMPLE], ["hearts.bots.warmup", "expert"]], ids=["review", "server"]
)
def test_the_commands_mend_a_cache_whose_indexes_a_power_cut_emptied(tmp_path, command):
    home = {
        "XDG_CACHE_HOME": str(tmp_path),
        "HOME": str(tmp_path),
        "NUMBA_CACHE_DIR": "",
        "NUMBA_DEBUG_CACHE": "1",
    }

    def run():
        """What the command printed, and how many kernels it had to compile."""
        printed = subprocess.check_output([sys.executable, "-m", *command], env=os.environ | home)
        return [line for line in printed.splitlines() if b"[cache]" not in line], printed.count(b"data saved")

    answer, compiled = run()
    for index in tmp_path.rglob("*.nbi"):
        index.write_bytes(b"")
    assert compiled > 0
    assert [run(), run()] == [(answer, compiled), (answer, 0)]
