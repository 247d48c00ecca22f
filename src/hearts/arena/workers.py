"""Rounds spread over processes, and handed back in order so that the number of jobs changes nothing."""

import atexit
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing.synchronize import Event
from typing import TypeAlias

from hearts.arena.duel import Duel, Outcome, Terms
from hearts.arena.results import Failure
from hearts.rules import HeartsError, InvalidInputError

Task: TypeAlias = tuple[bool, int]
"""Whether a round is a match, and its number."""

# Enough queued rounds that one slow round doesn't leave the other workers idle.
_QUEUED_PER_JOB = 64

_duel: Duel
_stopping: Event


def play_rounds(terms: Terms, tasks: Iterable[Task], jobs: int) -> Generator[Outcome, None, None]:
    """Each task's outcome, in order. Closing the generator ends the workers and their engines."""
    if jobs == 1:
        with closing(Duel(terms)) as duel:
            yield from (duel.play(*task) for task in tasks)
        return

    try:
        pickle.dumps(terms)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InvalidInputError(f"A bot can't be sent to other processes ({error}). Use jobs=1.") from None
    context = multiprocessing.get_context("spawn")
    stopping = context.Event()
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (terms, stopping))
    pending: deque[Future[Outcome]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(_play, task))
            if len(pending) >= jobs * _QUEUED_PER_JOB:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        advice = "Try fewer jobs."
        if not (isinstance(terms.a, str) and isinstance(terms.b, str)):
            advice = 'Use jobs=1, or keep your bot in a file and play under `if __name__ == "__main__":`.'
        raise HeartsError(f"A worker process ended unexpectedly. {advice}") from None
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)


def _start_worker(terms: Terms, stopping: Event) -> None:
    global _duel, _stopping
    _duel, _stopping = Duel(terms), stopping
    # Ctrl-C reaches every process, and only the parent can turn it into the results so far.
    signal.signal(signal.SIGINT, lambda *_: None)
    atexit.register(_duel.close)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """Exit when the parent does. A killed parent can't shut the pool down, so workers would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _duel.close()
        os._exit(1)


def _play(task: Task) -> Outcome:
    return Failure("The contest was stopped.", None) if _stopping.is_set() else _duel.play(*task)
