"""Saves a sample of what this release stores, on both databases: `python -m tools.release_samples`.

Run it once at each release's commit, which names the files, and never change its output afterwards.
`tests/store/test_releases.py` opens every sample.
"""

import argparse
import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from hearts.store import schema
from hearts.store.opening import SQLITE_FILE
from tools.harness.postgres import Postgres
from tools.harness.world import World
from tools.release_samples.scenario import play_every_mode

ROOT = Path(__file__).parents[2]


def fill(folder: Path, url: str | None) -> str:
    """Fill a database, and give the JSON of what a later release must still answer from it."""
    with World(folder, url) as world:
        expected = play_every_mode(world)
        # The health check's random padding would be most of the sample.
        with world.services.database.writing() as tx:
            tx.execute(schema.probe.update().values(padding=b"padding"))
        empty = [name for name, rows in world.everything_stored().items() if not rows]
        assert not empty, f"The sample has nothing in {empty}."
    return json.dumps(expected, separators=(",", ":")) + "\n"


def dump_sqlite(folder: Path) -> str:
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgresql(cluster: Postgres, url: str) -> str:
    command = [str(cluster.binaries / "pg_dump"), "--rows-per-insert=1000", "--no-owner", url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "tests/store/releases", help="the folder to write to"
    )
    out = parser.parse_args().out
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], cwd=ROOT, text=True).strip()
    with tempfile.TemporaryDirectory() as scratch, Postgres() as cluster:
        folder, url = Path(scratch), cluster.new_database()
        files = {
            "sqlite.json": fill(folder, None),
            "sqlite.sql": dump_sqlite(folder),
            "postgresql.json": fill(folder, url),
            "postgresql.sql": dump_postgresql(cluster, url),
        }
    out.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (out / f"{commit}-{name}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
