"""A real server process on a free loopback port."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx

from hearts.store.opening import SQLITE_FILE
from tools.harness.player import Player, eventually

HEARTS = [sys.executable, "-m", "hearts"]
SEEDED_HEARTS = [sys.executable, "-P", str(Path(__file__).with_name("seeded.py"))]


def clean_environment(**variables):
    """This process's environment, without any HEARTS_* settings of whoever runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith("HEARTS_")} | variables


class Server:
    """`with Server(folder) as server:` starts it and stops it. After `kill`, `start` takes the same port."""

    def __init__(self, data, *arguments, env=None, command=(*SEEDED_HEARTS, "serve")):
        self.data = data
        self.port = 0
        self.url = None
        self.process = None
        self._command = [*command, "--data", str(data), *map(str, arguments)]
        self._env = clean_environment(**{"HEARTS_LAZY_COMPILE": "1", **(env or {})})
        self._log = data.parent / f"{data.name}-{id(self)}.log"
        self._clients = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.stop()

    @property
    def output(self):
        """All that the latest process has printed."""
        return self._log.read_text(encoding="utf-8")

    def launch(self):
        with self._log.open("wb") as log:
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def await_ready(self):
        deadline = time.monotonic() + 60
        while not (found := re.search(r"running at (http://\S+:(\d+))\n", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"The server didn't start:\n{self.output}")
            time.sleep(0.01)
        self.url, self.port = found[1], int(found[2])

    def start(self):
        self.launch()
        self.await_ready()
        self.player().http.get("/healthz").raise_for_status()
        return self

    def kill(self):
        """SIGKILL: the server gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def player(self, cookies=None):
        """A new visitor, or with `cookies`, a known one."""
        client = httpx.Client(base_url=self.url, cookies=cookies, timeout=300, trust_env=False, verify=False)
        self._clients.append(client)
        return Player(client)

    def set_record(self, name, **columns):
        """Set columns such as `xp` or `moons` on the profile with this name, which no request can."""
        assignments = ", ".join(f"{column} = ?" for column in columns)
        assert self._write(f"UPDATE profiles SET {assignments} WHERE name = ?", *columns.values(), name) == 1

    def let_a_minute_pass(self):
        """Make each table's wait a minute older, so that whoever it waits for can be replaced."""
        self.let_seconds_pass(60)

    def let_seconds_pass(self, seconds):
        """Make each table's wait older: for a move, or for people to join."""
        # A clock that has only just started has no heartbeat yet, and its age would be taken for downtime.
        self._write("UPDATE heartbeat SET at = ?", time.time() + 60)
        older = f"waiting_since = waiting_since - {seconds}, created_at = created_at - {seconds}"
        self._write(f"UPDATE games SET {older}, version = version + 1, due_at = 0")
        # The deadline makes the server look at the database again.
        eventually(lambda: not self._write("UPDATE games SET due_at = 0 WHERE due_at = 0"))

    def keep_present(self, game):
        """Have everyone at a table count as there, though only the API plays for them."""
        self._write("UPDATE seats SET present_until = ? WHERE game_id = ?", time.time() + 600, game["id"])

    def bring_mistake_due(self, key):
        """End this mistake's rest, and put it ahead of any other."""
        assert self._write("UPDATE mistakes SET due_at = 0 WHERE key = ?", key)

    def _write(self, statement, *values):
        with closing(sqlite3.connect(self.data / SQLITE_FILE)) as connection, connection:
            return connection.execute(statement, values).rowcount
