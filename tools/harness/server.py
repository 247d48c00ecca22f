"""A real server process on a free loopback port."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Self

import httpx

from hearts.store.opening import SQLITE_FILE
from tools.harness.player import Player, State, eventually

HEARTS = [sys.executable, "-m", "hearts"]
SEEDED_HEARTS = [sys.executable, "-P", str(Path(__file__).with_name("seeded.py"))]


def clean_environment(**variables: str) -> dict[str, str]:
    """This process's environment, without any HEARTS_* settings of whoever runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith("HEARTS_")} | variables


class Server:
    """`with Server(folder) as server:` starts it and stops it. After `kill`, `start` takes the same port."""

    process: subprocess.Popen[bytes]

    def __init__(
        self,
        data: Path,
        *arguments: object,
        env: Mapping[str, str] | None = None,
        command: Sequence[str | Path] = (*SEEDED_HEARTS, "serve"),
    ) -> None:
        self.data = data
        self.port = 0
        self.url = ""
        self._command = [*command, "--data", str(data), *map(str, arguments)]
        self._env = clean_environment(**{"HEARTS_LAZY_COMPILE": "1", **(env or {})})
        self._log = data.parent / f"{data.name}-{id(self)}.log"
        self._clients: list[httpx.Client] = []

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        for client in self._clients:
            client.close()
        self.stop()

    @property
    def output(self) -> str:
        """All that the latest process has printed."""
        return self._log.read_text(encoding="utf-8")

    def launch(self) -> None:
        with self._log.open("wb") as log:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def await_ready(self) -> None:
        deadline = time.monotonic() + 60
        while not (found := re.search(r"running at (http://\S+:(\d+))\n", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server didn't start:\n{self.output}")
            time.sleep(0.01)
        self.url, self.port = found[1], int(found[2])

    def start(self) -> Self:
        self.launch()
        self.await_ready()
        self.player().http.get("/healthz").raise_for_status()
        return self

    def kill(self) -> None:
        """SIGKILL: the server gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def player(self, cookies: dict[str, str] | None = None) -> Player:
        """A new visitor, or with `cookies`, a known one."""
        client = httpx.Client(base_url=self.url, cookies=cookies, timeout=300, trust_env=False, verify=False)
        self._clients.append(client)
        return Player(client)

    def set_record(self, name: str, **columns: object) -> None:
        """Set columns such as `xp` or `moons` on the profile with this name, which no request can."""
        assignments = ", ".join(f"{column} = ?" for column in columns)
        assert self._write(f"UPDATE profiles SET {assignments} WHERE name = ?", *columns.values(), name) == 1

    def let_a_minute_pass(self) -> None:
        """Make each table's wait a minute older, so that whoever it waits for can be replaced."""
        self.let_seconds_pass(60)

    def let_seconds_pass(self, seconds: float) -> None:
        """Make each table's wait older: for a move, or for people to join."""
        # Without a recent heartbeat, the server would count the added time as downtime and give it back.
        self._write("UPDATE heartbeat SET at = ?", time.time() + 60)
        older = f"waiting_since = waiting_since - {seconds}, created_at = created_at - {seconds}"
        self._write(f"UPDATE games SET {older}, version = version + 1, due_at = 0")
        # A deadline that is due makes the server read the game again. Wait until it has read them all.
        eventually(lambda: not self._write("UPDATE games SET due_at = 0 WHERE due_at = 0"))

    def keep_present(self, game: State) -> None:
        """Have everyone at a table count as present for ten minutes, without polling or a socket."""
        self._write("UPDATE seats SET present_until = ? WHERE game_id = ?", time.time() + 600, game["id"])

    def bring_mistake_due(self, key: str) -> None:
        """Make this mistake the next puzzle that is due."""
        assert self._write("UPDATE mistakes SET due_at = 0 WHERE key = ?", key)

    def _write(self, statement: str, *values: object) -> int:
        with closing(sqlite3.connect(self.data / SQLITE_FILE)) as connection, connection:
            return connection.execute(statement, values).rowcount
