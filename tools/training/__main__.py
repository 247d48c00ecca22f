"""Trains Master's weights: `python -m tools.training FOLDER`."""

import os
import sys
from pathlib import Path
from typing import Annotated

if __name__ == "__main__":
    # Training has a thread on each core already, so OpenBLAS gets one. It reads this when NumPy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import typer

from hearts.rules import HeartsError
from tools.training.run import Plan, train


def main(
    folder: Annotated[Path, typer.Argument(help="Where the checkpoint and weights.npz go.")],
    seed: Annotated[int, typer.Option(min=0)] = Plan.seed,
    rounds: Annotated[int, typer.Option(min=0, help="For playing alone.")] = Plan.rounds,
    partner_rounds: Annotated[int, typer.Option(min=0)] = Plan.partner_rounds,
    belief_rounds: Annotated[int, typer.Option(min=0)] = Plan.belief_rounds,
    afresh: Annotated[bool, typer.Option(help="Start from random weights, not the shipped ones.")] = False,
) -> None:
    """Train Master's weights by self-play. Stop it at any time: the same command carries on."""
    plan = Plan(seed, rounds, partner_rounds, belief_rounds, afresh)
    try:
        for report in train(plan, folder):
            print(f"round {report.round} of {plan.length}: {report.summary}", flush=True)
    except (HeartsError, OSError) as error:
        sys.exit(str(error))
    print(f"The weights are in {folder / 'weights.npz'}.")


if __name__ == "__main__":
    typer.run(main)
