"""An outside engine: a child process that speaks the line protocol, and may fail in any way."""

import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from typing import IO, Literal

from hearts.arena.protocol import parse_line, read_lines
from hearts.bots.custom import check_move
from hearts.rules import Card, HeartsError, IllegalMoveError, InvalidInputError, View
from hearts.rules.cards import parse_cards
from hearts.rules.errors import quoted

_RULES_ALWAYS_SENT = 8
"""An engine never hears of a later house rule unless it is in force."""
COMMAND = "cmd:"
"""The prefix that marks an entrant as a command line, not a level."""

Fault = Literal["stalled", "crashed", "garbled", "cheated"]

_SECONDS_TO_EXIT = 1.0
_QUOTED_LENGTH = 200


class EngineError(HeartsError):
    """A player stalled, crashed or broke the rules, when it was asked about `view`."""

    code = "engine_failed"

    def __init__(self, message: str, view: View | None = None, fault: Fault = "crashed") -> None:
        super().__init__(message)
        self.view, self.fault = view, fault


class Engine:
    """A running engine. After an `EngineError`, close it and start another."""

    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        self._process = _start(command)
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=1)
        self._last_complaint: deque[bytes] = deque(maxlen=1)
        self._closed = False
        threading.Thread(target=self._read_answers, args=[self._process.stdout], daemon=True).start()
        self._complaints = threading.Thread(
            target=self._read_complaints, args=[self._process.stderr], daemon=True
        )
        self._complaints.start()

    def choose(self, view: View) -> list[Card]:
        """A legal move."""
        assert self._process.stdin
        # A failed write is ignored, since the read that follows reports how the engine ended.
        with suppress(OSError):
            self._process.stdin.write(json.dumps(view.naming_rules(_RULES_ALWAYS_SENT)).encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._lines.get(timeout=self._timeout)
        except queue.Empty:
            raise EngineError(f"gave no answer within {self._timeout:g} s.", fault="stalled") from None
        if not line:
            raise EngineError(self._how_it_ended())
        try:
            return check_move(view, _cards_in(line))
        except IllegalMoveError as error:
            raise EngineError(str(error), fault="cheated") from None

    def close(self) -> None:
        """End the engine and all that it started, after giving it a moment to exit."""
        assert self._process.stdin
        self._closed = True
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(queue.Empty):
            self._lines.get_nowait()

    def _read_answers(self, stream: IO[bytes]) -> None:
        with stream:
            for line in read_lines(stream):
                if self._closed:
                    return
                self._lines.put(line)
        if not self._closed:
            self._lines.put(b"")

    def _read_complaints(self, stream: IO[bytes]) -> None:
        with stream:
            self._last_complaint.extend(line for line in read_lines(stream) if line.strip())

    def _how_it_ended(self) -> str:
        try:
            ending = f"exited with status {self._process.wait(_SECONDS_TO_EXIT)} instead of answering."
        except subprocess.TimeoutExpired:
            ending = "closed its output instead of answering."
        self._complaints.join(_SECONDS_TO_EXIT)
        return ending + "".join(f" It last wrote {_excerpt(line)}." for line in list(self._last_complaint))


def check_command(command: str) -> str:
    """Refuse a command whose program isn't there, without running it."""
    if not shutil.which(program := _words(command)[0].strip('"')):
        raise _cant_run(command, f"there is no program called {quoted(program, _QUOTED_LENGTH)}")
    return command


def _start(command: str) -> "subprocess.Popen[bytes]":
    words, pipe = _words(command), subprocess.PIPE
    # Windows splits a command line by itself.
    arguments = command if sys.platform == "win32" else words
    try:
        return subprocess.Popen(arguments, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    except (OSError, ValueError) as error:
        raise _cant_run(command, getattr(error, "strerror", error)) from None


def _words(command: str) -> list[str]:
    if not command.strip():
        raise InvalidInputError("Give a command after cmd:, such as 'cmd:hearts bot hard'.")
    try:
        # Windows's paths are full of backslashes.
        return shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise _cant_run(command, error) from None


def _cant_run(command: str, cause: object) -> InvalidInputError:
    return InvalidInputError(f"Can't run {quoted(command, _QUOTED_LENGTH)}: {cause}.")


def _cards_in(line: bytes) -> list[Card]:
    try:
        cards = parse_line(line).get("cards")
        if isinstance(cards, list):
            return list(parse_cards(cards))
        cause = 'An answer is {"cards": [...]}.'
    except InvalidInputError as error:
        cause = str(error)
    raise EngineError(f"answered {_excerpt(line)}. {cause}", fault="garbled")


def _excerpt(line: bytes) -> str:
    return quoted(line.decode(errors="replace").strip(), _QUOTED_LENGTH)
