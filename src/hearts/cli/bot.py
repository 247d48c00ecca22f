"""`hearts bot`: a level as an engine on standard input and output."""

import sys
from typing import Annotated

import typer


def bot(
    level: Annotated[str, typer.Argument(help="easy, medium, hard, expert or master.")],
    seed: Annotated[int | None, typer.Option(help="Fix the answer to each view.")] = None,
) -> None:
    """Read one view a line as JSON, and answer each with a line of cards."""
    from hearts import bots
    from hearts.arena.protocol import answers

    for answer in answers(bots.create(level, seed), sys.stdin.buffer):
        print(answer, flush=True)
