import pytest

from hearts import arena
from hearts.cpus import pool_size, usable_cpus


def test_the_cores_are_those_that_the_process_may_use(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {3, 7}, raising=False)
    assert usable_cpus() == pool_size() == 2
    monkeypatch.delattr("os.sched_getaffinity")
    assert (usable_cpus(), pool_size(), pool_size(3)) == (128, 61, 3)


@pytest.mark.parametrize("jobs", [None, 100])
def test_the_arena_never_asks_for_a_pool_that_windows_refuses(monkeypatch, jobs):
    def pool(size, *_):
        raise LookupError(size)

    monkeypatch.setattr("hearts.cpus.usable_cpus", lambda: 128)
    monkeypatch.setattr("hearts.arena.workers.ProcessPoolExecutor", pool)
    with pytest.raises(LookupError, match=r"^61$"):
        arena.play("easy", "easy", deals=200, jobs=jobs)
