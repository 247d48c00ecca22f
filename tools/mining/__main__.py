"""Mines the puzzles: `python -m tools.mining FOLDER`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from hearts.puzzles import library
from tools.mining.mine import mine


def main(
    folder: Annotated[Path, typer.Argument(help="Where the work so far and the finished set go.")],
    seed: Annotated[int, typer.Option(min=0)] = 1,
) -> None:
    """Mine the puzzles. Stop it at any time: the same command carries on."""
    puzzles = list(track(mine(folder, seed), "Mining"))
    (folder / library.FILE).write_bytes(library.pack(puzzles))
    print(f"{len(puzzles)} puzzles are in {folder / library.FILE}.")


if __name__ == "__main__":
    typer.run(main)
