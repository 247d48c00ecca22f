"""A scratch PostgreSQL on loopback, from whatever binaries this machine has."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Self

import psutil


def find_binaries() -> Path | None:
    """The folder that holds PostgreSQL's programs, or None. Debian keeps it off the path."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


def why_unavailable() -> str | None:
    if not find_spec("psycopg"):
        return "The PostgreSQL driver isn't installed, so tests on PostgreSQL were skipped."
    if not find_binaries():
        return "PostgreSQL isn't installed, so tests on it were skipped."
    return None


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def execute(url: str, statement: str) -> None:
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


class Postgres:
    """`with Postgres() as cluster:` runs one. Only a `durable` one waits for the disk, as a real one does."""

    def __init__(self, durable: bool = False) -> None:
        binaries = find_binaries()
        if not binaries:
            raise FileNotFoundError("PostgreSQL isn't installed.")
        self.binaries = binaries
        self.port = free_port()
        self._settings = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={'on' if durable else 'off'}"
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="hearts-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "hearts", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "-l", "log", "-o", self._settings)

    def stop(self) -> None:
        """As in a crash: connections are cut, and the next start recovers from the log."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(int((self._folder / "data" / "postmaster.pid").read_text().split()[0]))

    def new_database(self) -> str:
        """The address of a new, empty database."""
        name = f"hearts_{next(self._numbers)}"
        execute(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://hearts@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command: list[str | Path] = [self.binaries / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
