"""Where slow thinking happens: compiling in other processes, and searching on threads of its own."""

import contextlib
import os
import subprocess
import sys
import threading

from hearts.bots import COMPILED_LEVELS
from hearts.games.queue import FairQueue

ENGINE = "master"
"""The level behind hints and reviews."""

_BACKLOG = 64


class Thinking:
    """Each kind of work has its own queue, so that a crowd of Master tables holds up nothing else."""

    def __init__(self) -> None:
        spare_cores = max(1, (os.cpu_count() or 1) - 1)
        self.moves = {
            level: FairQueue(level, spare_cores if level == ENGINE else 1) for level in COMPILED_LEVELS
        }
        self.hints = FairQueue("hints", 1, _BACKLOG)
        self.reviews = FairQueue("reviews", (spare_cores + 1) // 2, _BACKLOG)
        self.failures: dict[str, str] = {}
        """By game id: why its bot couldn't move, until someone at the table has been told."""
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

    def close(self) -> None:
        for queue in (*self.moves.values(), self.hints, self.reviews):
            queue.close()
        with self._lock:
            self._closed = True
            for compiler in self._compilers.values():
                compiler.terminate()
