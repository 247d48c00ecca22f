"""Slow work where there are no threads: each job runs to its end on the event loop, between requests."""

import asyncio
from contextvars import Context

from hearts.live.queue import FairQueue
from hearts.live.workers import Workers

_PAUSE_SECONDS = 0.02
"""Before each job, so that the answer to the request that led to it is stored and sent first."""


class _Queue(FairQueue):
    def _wake_worker(self) -> None:
        # Like a thread's, its context has no reader.
        asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._run_next, context=Context())

    def _run_next(self) -> None:
        if job := self._next():
            self._run(job)


class LoopWorkers(Workers):
    idle_hands = 1
    """A job can't give way to a move, so the page that waits for more asks again."""

    def __init__(self) -> None:
        super().__init__(_Queue, cores=1)

    def await_kernels(self, level: str) -> None:
        """They came compiled."""

    def await_idle(self) -> None:
        """Nothing else can run meanwhile."""
