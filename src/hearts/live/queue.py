"""A bounded queue for slow work, in which one person's backlog delays others by at most one job."""

import asyncio
import math
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from hearts.game.errors import TooManyError
from hearts.i18n import msg

T = TypeVar("T")


class Asker(NamedTuple):
    address: str
    profile_id: int | None


@dataclass(eq=False)
class Job(Generic[T]):
    key: Hashable
    asker: Asker
    work: Callable[["Job[T]"], T]
    """Everyone who asks with this key shares the result, so it must hold no translated text."""
    wanted_until: float = math.inf
    """By the monotonic clock. After that nobody is known to be waiting for it, and it comes last."""
    future: Future[T] = field(default_factory=Future)
    done: int = 0
    total: int = 0

    def report(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    async def result(self) -> T:
        return await asyncio.wrap_future(self.future)


class FairQueue:
    """Addresses take turns, and so do the profiles at one address. Its threads start with the first jobs."""

    def __init__(self, name: str, workers: int, capacity: int, backlog: int) -> None:
        """`capacity` jobs may wait in all, and `backlog` for one profile."""
        self._unstarted = [
            threading.Thread(target=self._work, name=name, daemon=True) for _ in range(workers)
        ]
        self._capacity, self._backlog = capacity, backlog
        self._waiting: list[Job[Any]] = []
        self._unfinished: dict[Hashable, Job[Any]] = {}
        self._tickets: dict[Hashable, int] = {}
        """For each address and asker with a job waiting: its place in the line."""
        self._counter = count()
        self._changed = threading.Condition()
        self._closed = False

    def submit(self, job: Job[T]) -> Job[T]:
        """Queue a job, or give back the one with its key that is already waiting or running."""
        with self._changed:
            if job.key in self._unfinished:
                return self._unfinished[job.key]
            if sum(each.asker.profile_id == job.asker.profile_id for each in self._waiting) >= self._backlog:
                raise TooManyError(
                    msg("The server is still busy with your earlier requests. Try again shortly.")
                )
            # Half the room is kept for the jobs that someone is waiting for.
            if len(self._waiting) >= self._capacity // (1 if job.wanted_until > time.monotonic() else 2):
                raise TooManyError(msg("The server has too much slow work waiting. Try again shortly."))
            # Marked as running so that one waiter who gives up can't cancel it for the others.
            job.future.set_running_or_notify_cancel()
            self._unfinished[job.key] = job
            self._waiting.append(job)
            for who in _turn_takers(job):
                self._tickets.setdefault(who, next(self._counter))
            self._wake_worker()
            return job

    @property
    def is_busy(self) -> bool:
        return bool(self._unfinished)

    def close(self) -> None:
        """Start nothing more. No job holds anything that a later request can't work out again."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _wake_worker(self) -> None:
        if self._unstarted:
            self._unstarted.pop().start()
        self._changed.notify()

    def _next(self) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if self._closed:
                return None
            now, tickets = time.monotonic(), self._tickets
            job = min(
                self._waiting, key=lambda job: (job.wanted_until < now, *map(tickets.get, _turn_takers(job)))
            )
            self._waiting.remove(job)
            tickets |= dict.fromkeys(_turn_takers(job), next(self._counter))
            self._tickets = {who: tickets[who] for each in self._waiting for who in _turn_takers(each)}
            return job

    def _work(self) -> None:
        while job := self._next():
            self._run(job)

    def _run(self, job: Job[Any]) -> None:
        try:
            result = job.work(job)
        except Exception as error:
            self._forget(job)
            job.future.set_exception(error)
        else:
            self._forget(job)
            job.future.set_result(result)

    def _forget(self, job: Job[Any]) -> None:
        with self._changed:
            del self._unfinished[job.key]


def _turn_takers(job: Job[Any]) -> tuple[Hashable, Hashable]:
    return job.asker.address, job.asker
