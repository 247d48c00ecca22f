"""The server's CPU for a move by POST against Hard, with one player and so no commits to share.

With `--checkout`, another version takes its turns in the same run, so that the machine slows both alike.
"""

import asyncio
import random
from contextlib import ExitStack
from pathlib import Path

from bench.scratch import Scratch, cpu_seconds, options
from bench.traffic import Visitor, mean
from tests.support.server import Server

ROUNDS = 12
MOVES_A_ROUND = 400


async def cpu_a_move(server: Server, rng: random.Random) -> float:
    player, before = Visitor(server.port), cpu_seconds(server)
    for _ in range(MOVES_A_ROUND):
        if player.state.get("phase", "over") == "over":
            await player.ask("POST", "/api/games", {"level": "hard"})
        await player.move(rng)
    player.close()
    return (cpu_seconds(server) - before) / MOVES_A_ROUND


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--checkout", type=Path, help="a folder with another version, to compare with")
    arguments, rng = parser.parse_args(), random.Random(1)
    with ExitStack() as stack:
        checkouts = {"This version": None} | ({"The other": arguments.checkout} if arguments.checkout else {})
        servers = {name: Scratch(stack, arguments.postgresql).serve(each) for name, each in checkouts.items()}
        rounds = [
            [asyncio.run(cpu_a_move(server, rng)) for server in servers.values()] for _ in range(1 + ROUNDS)
        ]
    for name, seconds in zip(servers, zip(*rounds[1:], strict=True), strict=True):
        print(f"{name}: {mean(list(seconds))}, in rounds of {MOVES_A_ROUND} moves")


if __name__ == "__main__":
    main()
