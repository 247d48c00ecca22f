"""Where slow work happens: compiling in other processes, and searches and exports on threads of their own."""

import contextlib
import subprocess
import sys
import threading
import time

from hearts.bots import COMPILED_LEVELS
from hearts.cpus import usable_cpus
from hearts.live.queue import FairQueue

ENGINE = "master"
"""The level behind hints and reviews."""

_CAPACITY = 1_000
_BACKLOG = 64
_EXPORTS_WAITING = 16
_IDLE_BACKLOG = 4
_QUIET_SHARE = 0.5
"""The server is idle while it uses less than this much of a core."""
_GLANCE_SECONDS, _WATCH_SECONDS = 0.01, 0.5


class Workers:
    """Each kind of work has its own queue, so that a crowd of Master tables holds up nothing else."""

    idle_hands: int | None = None
    """The most hands that one idle job reviews."""

    def __init__(self, queue: type[FairQueue] = FairQueue, cores: int | None = None) -> None:
        spare_cores = max(1, (cores or usable_cpus()) - 1)
        self.moves = {
            level: queue(level, spare_cores if level == ENGINE else 1, _CAPACITY, _BACKLOG)
            for level in COMPILED_LEVELS
        }
        self.hints = queue("hints", 1, _CAPACITY, _BACKLOG)
        self.reviews = queue("reviews", (spare_cores + 1) // 2, _CAPACITY, _BACKLOG)
        # An export holds the GIL, so a second worker would only take more of it from the tables.
        self.exports = queue("exports", 1, _EXPORTS_WAITING, backlog=1)
        self.idle = queue("idle", 1, _CAPACITY, _IDLE_BACKLOG)
        """For work that nobody has asked to see. A job calls `await_idle` before each small step."""
        self._compilers: dict[str, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._closed = False

    def warm_up(self) -> None:
        """Start compiling every level, one after the other, ahead of need."""

        def compile_all() -> None:
            for level in COMPILED_LEVELS:
                self.await_kernels(level)

        threading.Thread(target=compile_all, name="warm-up", daemon=True).start()

    def await_kernels(self, level: str) -> None:
        """Compiling here would hold the GIL for seconds, so another process fills the disk cache first.

        If that process fails, the bot meets the same fault itself, and reports it to the table.
        """
        with self._lock, contextlib.suppress(OSError):
            if level not in self._compilers and not self._closed:
                # -P, or a `hearts.py` in the player's current folder would be run instead.
                command = [sys.executable, "-P", "-m", "hearts.bots.warmup", level]
                quiet = subprocess.DEVNULL
                self._compilers[level] = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
        if compiler := self._compilers.get(level):
            compiler.wait()

    def await_idle(self) -> None:
        """Wait until no other queue has work, and the tables leave the processor half free."""
        seconds = _GLANCE_SECONDS
        while not self._closed:
            used = time.process_time()
            time.sleep(seconds)
            is_quiet = time.process_time() - used < _QUIET_SHARE * seconds
            if is_quiet and not any(queue.is_busy for queue in self._wanted()):
                return
            seconds = _WATCH_SECONDS

    def _wanted(self) -> tuple[FairQueue, ...]:
        return *self.moves.values(), self.hints, self.reviews, self.exports

    def close(self) -> None:
        for queue in (*self._wanted(), self.idle):
            queue.close()
        with self._lock:
            self._closed = True
            for compiler in self._compilers.values():
                compiler.terminate()
