import io
import os

import pytest

from hearts import arena
from hearts.cpus import pool_size, usable_cpus


@pytest.fixture
def cgroup(monkeypatch):
    """The files in which Linux states a container's CPU quota. There is none at first."""
    files = {"/sys/fs/cgroup/cpu.max": "max 100000\n"}
    exists, real_open = os.path.exists, open

    def fake_open(path, *arguments, **options):
        return io.StringIO(files[path]) if path in files else real_open(path, *arguments, **options)

    monkeypatch.setattr("os.path.exists", lambda path: path in files or exists(path))
    monkeypatch.setattr("builtins.open", fake_open)
    return files


def test_the_cores_are_those_that_the_process_may_use(monkeypatch, cgroup):
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {3, 7}, raising=False)
    assert usable_cpus() == pool_size() == 2
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(128)))
    assert (usable_cpus(), pool_size(), pool_size(3)) == (128, 61, 3)
    cgroup["/sys/fs/cgroup/cpu.max"] = "250000 100000\n"
    assert usable_cpus() == pool_size() == 3


@pytest.mark.parametrize("jobs", [None, 100])
def test_the_arena_never_asks_for_a_pool_that_windows_refuses(monkeypatch, jobs):
    def pool(size, *_):
        raise LookupError(size)

    monkeypatch.setattr("hearts.cpus.usable_cpus", lambda: 128)
    monkeypatch.setattr("hearts.arena.workers.ProcessPoolExecutor", pool)
    with pytest.raises(LookupError, match=r"^61$"):
        arena.play("easy", "easy", deals=200, jobs=jobs)
