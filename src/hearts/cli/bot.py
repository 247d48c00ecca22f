"""`hearts bot`: a level as an engine on standard input and output."""

from typing import Annotated

import typer


def bot(
    level: Annotated[str, typer.Argument(help="easy, medium, hard, expert or master.")],
    seed: Annotated[int | None, typer.Option(help="Fix the answer to each view.")] = None,
) -> None:
    """Read one view a line as JSON, and answer each with a line of cards."""
    from hearts.arena import run_engine

    run_engine(level, seed)
