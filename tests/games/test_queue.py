import threading

import pytest

from hearts.games.errors import TooManyError
from hearts.games.queue import FairQueue


@pytest.fixture
def busy():
    """A queue whose only worker is held up until the event is set."""
    queue, started, release = FairQueue("test", 1, backlog=3), threading.Event(), threading.Event()
    queue.submit("someone", "first", lambda job: (started.set(), release.wait()))
    started.wait()
    yield queue, release
    release.set()
    queue.close()


def test_owners_take_turns_however_much_one_has_queued(busy):
    queue, release = busy
    order = []
    jobs = [
        queue.submit(key[0], key, lambda job: order.append(job.key))
        for key in ("a1", "a2", "a3", "b1", "c1", "b2")
    ]
    release.set()
    for job in jobs:
        job.future.result(10)
    assert order == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_the_same_work_is_queued_once_and_a_backlog_has_an_end(busy):
    queue, _ = busy
    jobs = [queue.submit("a", key, id) for key in (1, 2, 3, 1)]
    assert jobs[0] is jobs[3]
    assert not jobs[0].future.cancel()
    with pytest.raises(TooManyError):
        queue.submit("a", 4, id)


def test_a_failed_job_can_be_tried_again(busy):
    queue, release = busy
    release.set()
    assert isinstance(queue.submit("a", 1, lambda job: 1 / 0).future.exception(10), ZeroDivisionError)
    assert queue.submit("a", 1, lambda job: "done").future.result(10) == "done"
