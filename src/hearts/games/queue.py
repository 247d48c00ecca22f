"""A work queue in which nobody's backlog delays anyone else by more than one job."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from hearts.games.errors import TooManyError


@dataclass(eq=False)
class Job:
    key: Hashable
    work: Callable[["Job"], Any]
    future: Future[Any] = field(default_factory=Future)
    done: int = 0
    total: int = 0

    def report(self, done: int, total: int) -> None:
        self.done, self.total = done, total


class FairQueue:
    """Owners take turns, one job each. Its threads start with the first job."""

    def __init__(self, name: str, workers: int, backlog: int | None = None) -> None:
        self._unstarted = [
            threading.Thread(target=self._work, name=name, daemon=True) for _ in range(workers)
        ]
        self._backlog = backlog
        self._waiting: dict[Hashable, deque[Job]] = {}
        self._unfinished: dict[Hashable, Job] = {}
        self._changed = threading.Condition()
        self._closed = False

    def submit(self, owner: Hashable, key: Hashable, work: Callable[[Job], Any]) -> Job:
        """Queue `work`, or give back the job with this key that is already waiting or running."""
        with self._changed:
            if key in self._unfinished:
                return self._unfinished[key]
            if self._backlog is not None and len(self._waiting.get(owner, ())) >= self._backlog:
                raise TooManyError("The engine is still busy with your earlier requests. Try again shortly.")
            job = self._unfinished[key] = Job(key, work)
            # Marked as running so that one waiter who gives up can't cancel it for the others.
            job.future.set_running_or_notify_cancel()
            self._waiting.setdefault(owner, deque()).append(job)
            if self._unstarted:
                self._unstarted.pop().start()
            self._changed.notify()
            return job

    def close(self) -> None:
        """Start nothing more. No job holds anything that a later request can't work out again."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _next(self) -> Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if self._closed:
                return None
            owner = next(iter(self._waiting))
            jobs = self._waiting.pop(owner)
            job = jobs.popleft()
            if jobs:
                self._waiting[owner] = jobs
            return job

    def _work(self) -> None:
        while job := self._next():
            try:
                result = job.work(job)
            except Exception as error:
                self._forget(job)
                job.future.set_exception(error)
            else:
                self._forget(job)
                job.future.set_result(result)

    def _forget(self, job: Job) -> None:
        with self._changed:
            del self._unfinished[job.key]
