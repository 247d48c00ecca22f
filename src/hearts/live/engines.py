"""The outside engines that whoever started the server offers as levels. A request can only name one."""

import json
import logging
import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field

from hearts.arena.engine import COMMAND, Engine, EngineError, check_command
from hearts.bots import LEVELS
from hearts.game.errors import BotFailedError
from hearts.game.model import Game
from hearts.i18n import msg
from hearts.live.queue import FairQueue
from hearts.progression.record import NO_BOTS
from hearts.rules import Card, InvalidInputError, View
from hearts.rules.errors import quoted

log = logging.getLogger(__name__)

_NAME = re.compile(r"[a-z0-9][a-z0-9_.-]{0,19}")
_RESERVED = (*LEVELS, "normal", NO_BOTS)
_LONGEST_TIMEOUT = 600
_CAPACITY, _BACKLOG = 64, 4
_SUBSTITUTE = "hard"


@dataclass(frozen=True)
class Offer:
    commands: dict[str, str] = field(default_factory=dict)
    """By level name."""
    timeout: float = 30

    @classmethod
    def parse(cls, options: Iterable[str], timeout: float) -> "Offer":
        """From the values of `--bot`."""
        if not 0 < timeout <= _LONGEST_TIMEOUT:
            raise InvalidInputError(f"--bot-timeout is more than 0 and at most {_LONGEST_TIMEOUT} seconds.")
        commands: dict[str, str] = {}
        for option in options:
            name, _, entrant = (part.strip() for part in option.partition("="))
            name = name.lower()
            if not entrant.startswith(COMMAND):
                raise InvalidInputError(f"Write --bot NAME=cmd:COMMAND, not {quoted(option, 80)}.")
            if not _NAME.fullmatch(name):
                raise InvalidInputError(
                    f"A bot's name is up to 20 letters and digits, such as my-bot2, not {quoted(name)}."
                )
            if name in _RESERVED or name in commands:
                raise InvalidInputError(f"The name {name} is taken. Choose another for --bot.")
            commands[name] = check_command(entrant.removeprefix(COMMAND))
        return cls(commands, timeout)


class Offered:
    """One engine. Its one process starts when it is first needed, and serves every table in turn."""

    def __init__(self, name: str, command: str, timeout: float) -> None:
        self.queue = FairQueue(name, 1, _CAPACITY, _BACKLOG)
        self._name, self._command, self._timeout = name, command, timeout
        self._engine: Engine | None = None
        self._lock = threading.Lock()
        self._closed = False

    def choose(self, view: View) -> list[Card]:
        """Only for the queue's thread."""
        try:
            return self._running().choose(view)
        except (EngineError, InvalidInputError) as error:
            self._stop()
            if not self._closed:
                log.error(
                    "The engine %s failed: %s\nIt was asked: %s",
                    self._name,
                    error,
                    json.dumps(view.to_json()),
                )
            raise self._failure(error.fault if isinstance(error, EngineError) else "crashed") from None

    def close(self) -> None:
        self._closed = True
        self.queue.close()
        self._stop()

    def _failure(self, fault: str) -> BotFailedError:
        """The details could show the engine's cards or the server's files, so they go only to the log."""
        name, wait = self._name, f"{self._timeout:g}"
        causes = {
            "stalled": msg("The engine “{name}” gave no answer within {seconds} s.", name=name, seconds=wait),
            "crashed": msg("The engine “{name}” crashed, or couldn't be started.", name=name),
            "garbled": msg("The engine “{name}” answered with something other than cards.", name=name),
            "cheated": msg("The engine “{name}” tried an illegal move.", name=name),
        }
        # Translators: {cause} is a whole sentence about an engine.
        return BotFailedError(msg("{cause} Your game is saved. Reload to ask it again.", cause=causes[fault]))

    def _running(self) -> Engine:
        with self._lock:
            if self._closed:
                raise EngineError("The server is stopping.")
            self._engine = self._engine or Engine(self._command, self._timeout)
            return self._engine

    def _stop(self) -> None:
        with self._lock:
            if self._engine:
                self._engine.close()
            self._engine = None


class Engines:
    def __init__(self, offer: Offer) -> None:
        self._offered = {
            name: Offered(name, command, offer.timeout) for name, command in offer.commands.items()
        }
        self.names = tuple(self._offered)

    def absence(self, game: Game) -> str | None:
        """What to tell the players of a game whose engine was offered by an earlier server, or another."""
        if not game.has_outside_bots or game.level in self._offered:
            return None
        return msg(
            "This server no longer offers the engine “{name}”. "
            "Your game is saved, and can go on when it does.",
            name=game.level,
        )

    def of(self, game: Game) -> Offered:
        if sentence := self.absence(game):
            raise BotFailedError(sentence)
        return self._offered[game.level]

    def level_to_replay(self, game: Game) -> str:
        return _SUBSTITUTE if self.absence(game) else game.level

    def close(self) -> None:
        for offered in self._offered.values():
            offered.close()
