"""An installed copy's first start, with no database and nothing compiled: `python -m bench.startup`.

It installs this checkout into a new virtual environment, unless it is given an installed `hearts`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tools.harness.player import eventually
from tools.harness.server import Server


def install(folder: Path) -> Path:
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([programs / "pip", "install", "--quiet", Path(__file__).parents[1]], check=True)
    return programs / "hearts"


def first_start(hearts: Path, folder: Path, with_memory: bool) -> tuple[float, float]:
    """Seconds from launch to the home page, and to a trick in which Expert has chosen cards."""
    folder.mkdir()
    # Linux keeps the cache under the first of these, and macOS under the second.
    env = {"XDG_CACHE_HOME": str(folder), "HOME": str(folder), "HEARTS_LAZY_COMPILE": "0"}
    start = time.perf_counter()
    with Server(folder / "data", command=[hearts, "serve"], env=env) as server:
        player = server.player()
        player.http.get("/").raise_for_status()
        page = time.perf_counter() - start
        player.play(player.create(level="expert"), until=lambda state: state["view"]["plays"][3:])
        card = time.perf_counter() - start
        if with_memory:
            process = psutil.Process(server.process.pid)
            state = player.play(player.create(level="master"), until=lambda state: state["view"]["plays"][3:])
            print(f"Master's first card: {time.perf_counter() - start:.1f} s")
            player.play_hands(state)
            player.get(f"/api/games/{state['id']}/hands/1/review")
            eventually(lambda: not process.children())
            print(f"Idle after Expert, Master and a review: {process.memory_info().rss / 1e6:.0f} MB")
    return page, card


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hearts", type=Path, nargs="?")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        hearts = arguments.hearts or install(folder / "venv")
        runs = [first_start(hearts, folder / str(run), with_memory=run == 0) for run in range(arguments.runs)]
        with Server(folder / "idle", command=[hearts, "serve"]) as server:
            server.player().http.get("/").raise_for_status()
            print(f"Idle after a page: {psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB")
    for label, seconds in zip(("First page", "Expert's first card"), zip(*runs, strict=True), strict=True):
        print(f"{label}: median {median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")


if __name__ == "__main__":
    main()
