"""The server's CPU for a move by POST against Hard, with one player and so no commits to share.

Other versions, given by `--checkout`, take short turns in the same run, so that the machine slows all alike.
"""

import asyncio
import random
import statistics
from contextlib import ExitStack
from pathlib import Path

from bench.scratch import Scratch, cpu_seconds, options
from bench.traffic import Visitor, mean
from tools.harness.server import Server

WARM_UP_ROUNDS = 3
ROUNDS = 50
MOVES_A_ROUND = 100


async def cpu_a_move(server: Server, player: Visitor, rng: random.Random) -> float:
    before = cpu_seconds(server)
    for _ in range(MOVES_A_ROUND):
        if player.state.get("phase", "over") == "over":
            await player.ask("POST", "/api/games", {"level": "hard"})
        await player.move(rng)
    return (cpu_seconds(server) - before) / MOVES_A_ROUND


async def measure(servers: list[Server]) -> list[list[float]]:
    players, rng = {server: Visitor(server.port) for server in servers}, random.Random(1)
    rounds = [
        [await cpu_a_move(server, player, rng) for server, player in players.items()]
        for _ in range(WARM_UP_ROUNDS + ROUNDS)
    ]
    for player in players.values():
        player.close()
    return list(map(list, zip(*rounds[WARM_UP_ROUNDS:], strict=True)))


def ratio(ours: list[float], theirs: list[float]) -> str:
    """Of the means, with a 95% interval from the paired rounds."""
    value = sum(ours) / sum(theirs)
    residuals = [our - value * their for our, their in zip(ours, theirs, strict=True)]
    half_width = 1.96 * statistics.stdev(residuals) / ROUNDS**0.5 / statistics.mean(theirs)
    return f"{value:.2f} ± {half_width:.2f}"


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--checkout", type=Path, nargs="+", default=[], help="folders with other versions")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        servers = [Scratch(stack, arguments.postgresql).serve(each) for each in (None, *arguments.checkout)]
        ours, *others = asyncio.run(measure(servers))
    print(f"This version: {mean(ours)}, in rounds of {MOVES_A_ROUND} moves")
    for checkout, theirs in zip(arguments.checkout, others, strict=True):
        print(f"{checkout}: {mean(theirs)}. This version takes {ratio(ours, theirs)} of that.")


if __name__ == "__main__":
    main()
