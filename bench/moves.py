"""The server's CPU for one move against Hard: `python -m bench.moves`.

Moves go over the socket, as the page's do. There is one player, so no commit is shared with another table.
"""

import asyncio
import json
import random
from contextlib import ExitStack

from bench.figures import mean
from bench.scratch import Scratch, cpu_seconds, options
from tools.harness.async_player import AsyncPlayer
from tools.harness.server import Server

WARM_UP_MATCHES = 3


async def cpu_a_move(server: Server, player: AsyncPlayer, rng: random.Random) -> float:
    """The mean over one match. Creating the game and opening its socket aren't counted."""

    async def follow() -> None:
        async for text in socket:
            await player.hear(json.loads(text))

    await player.ask("POST", "/api/games", {"level": "hard", "target": 100})
    async with player.open_socket() as socket, asyncio.TaskGroup() as group:
        # The first message has the page fetch the state.
        await player.hear(json.loads(await socket.recv()))
        player.socket, follower = socket, group.create_task(follow())
        before, moves = cpu_seconds(server), 0
        while player.state["phase"] != "over":
            await player.move(rng)
            moves += 1
        follower.cancel()
        return (cpu_seconds(server) - before) / moves


async def measure(server: Server, matches: int) -> list[float]:
    player, rng = AsyncPlayer(server.port), random.Random(1)
    seconds = [await cpu_a_move(server, player, rng) for _ in range(WARM_UP_MATCHES + matches)]
    player.close()
    return seconds[WARM_UP_MATCHES:]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--matches", type=int, default=50)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        seconds = asyncio.run(measure(scratch.serve(), arguments.matches))
    print(f"{scratch.name}: the CPU for a move, by match, is {mean(seconds)}")


if __name__ == "__main__":
    main()
