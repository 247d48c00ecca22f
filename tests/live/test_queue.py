import threading

import pytest

from hearts.game.errors import TooManyError
from hearts.live.queue import Asker, FairQueue, Job


@pytest.fixture
def busy():
    """A queue whose only worker is held up until the event is set."""
    queue, started, release = (
        FairQueue("test", 1, capacity=8, backlog=3),
        threading.Event(),
        threading.Event(),
    )
    queue.submit(Job("first", Asker("", 0), lambda job: (started.set(), release.wait())))
    started.wait()
    yield queue, release
    release.set()
    queue.close()


def job(key, work=id):
    """A key is an address, a profile and a number, with a `?` if nobody is waiting for the job."""
    return Job(key, Asker(key[0], key[1]), work, **({"wanted_until": 0} if "?" in key else {}))


@pytest.mark.parametrize(
    ("submitted", "done"),
    [
        pytest.param("Xa1 Xa2 Xa3 Xb1 Xc1 Xb2", "Xa1 Xb1 Xc1 Xa2 Xb2 Xa3", id="profiles take turns"),
        pytest.param("Xa1 Xb1 Xc1 Yd1 Yd2", "Xa1 Yd1 Xb1 Yd2 Xc1", id="addresses take turns"),
        pytest.param("Xa1? Yb1? Xc1 Xc2", "Xc1 Xc2 Yb1? Xa1?", id="unwanted work comes last"),
    ],
)
def test_the_order_of_work(busy, submitted, done):
    (queue, release), order = busy, []
    jobs = [queue.submit(job(key, lambda job: order.append(job.key))) for key in submitted.split()]
    release.set()
    for each in jobs:
        each.future.result(10)
    assert order == done.split()


def test_the_same_work_is_queued_once_and_a_backlog_has_an_end(busy):
    queue, _ = busy
    jobs = [queue.submit(job(key)) for key in ("Xa1", "Xa2", "Xa3", "Xa1")]
    assert jobs[0] is jobs[3]
    assert not jobs[0].future.cancel()
    with pytest.raises(TooManyError, match="your earlier requests"):
        queue.submit(job("Xa4"))


def test_the_queue_has_a_cap_and_unwanted_work_can_fill_only_half_of_it(busy):
    queue, _ = busy
    for keys, one_more in [("Xa? Xb? Xc? Xd?", "Xe?"), ("Xf Xg Xh Xi", "Xj")]:
        for key in keys.split():
            queue.submit(job(key))
        with pytest.raises(TooManyError, match="too much slow work"):
            queue.submit(job(one_more))


def test_a_failed_job_can_be_tried_again(busy):
    queue, release = busy
    release.set()
    assert isinstance(queue.submit(job("Xa", lambda job: 1 / 0)).future.exception(10), ZeroDivisionError)
    assert queue.submit(job("Xa", lambda job: "done")).future.result(10) == "done"
