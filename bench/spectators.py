"""What spectators cost a table of four: `python -m bench.spectators`.

Rounds with a crowd and with none alternate on one server. The crowd runs in a process of its own, so that
reading its messages doesn't delay the players' timings.
"""

import asyncio
import json
import multiprocessing
import random
import time
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection

from bench.figures import mean, spread
from bench.scratch import Scratch, cpu_seconds, options
from bench.traffic import Table, Timings, a_few_at_a_time
from tools.harness.async_player import AsyncPlayer
from tools.harness.server import Server

PACE_SECONDS = 0.5
POLL_SECONDS = 2


async def _watch(port: int, game_id: str, count: int, polling: bool, seconds: int, pipe: Connection) -> None:
    """Sends None down the pipe once all are watching, and at the end the oldest version that any has."""
    crowd, path = [AsyncPlayer(port) for _ in range(count)], f"/api/games/{game_id}/watch"

    async def poll(person: AsyncPlayer) -> None:
        await asyncio.sleep(random.uniform(0, POLL_SECONDS))
        while True:
            await person.ask("POST", f"{path}?after={person.state['last_event']}")
            await asyncio.sleep(POLL_SECONDS)

    async def listen(person: AsyncPlayer) -> None:
        async with person.open_socket("watch=true") as socket:
            async for text in socket:
                await person.hear(json.loads(text))

    await a_few_at_a_time(person.ask("POST", path) for person in crowd)
    following = asyncio.gather(*map(poll if polling else listen, crowd))
    await asyncio.sleep(POLL_SECONDS)
    pipe.send(None)
    with suppress(TimeoutError):
        await asyncio.wait_for(following, seconds + 2 * POLL_SECONDS)
    pipe.send(min((person.state["version"] for person in crowd), default=None))


def _crowd(port: int, game_id: str, count: int, polling: bool, seconds: int, pipe: Connection) -> None:
    asyncio.run(_watch(port, game_id, count, polling, seconds, pipe))


async def play_round(
    server: Server, seed: int, count: int, polling: bool, seconds: int, timings: Timings
) -> float:
    """Gives the share of a core that the server used."""
    table = Table([server.port], 4, "hard", seed)
    await table.open()
    ours, theirs = multiprocessing.Pipe()
    terms = (server.port, table.people[0].state["id"], count, polling, seconds, theirs)
    crowd = multiprocessing.get_context("spawn").Process(target=_crowd, args=terms)
    crowd.start()
    theirs.close()
    await asyncio.to_thread(ours.recv)
    cpu, began = cpu_seconds(server), time.perf_counter()
    await table.play(timings, seconds, PACE_SECONDS)
    share = (cpu_seconds(server) - cpu) / (time.perf_counter() - began)
    if await asyncio.to_thread(ours.recv) not in (None, table.people[0].state["version"]):
        timings.errors.append("A spectator never had the last move.")
    crowd.join()
    table.close()
    return share


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--spectators", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=4, help="of each kind")
    parser.add_argument("--seconds", type=int, default=30, help="a round")
    parser.add_argument("--poll", action="store_true", help=f"spectators poll every {POLL_SECONDS} s")
    arguments = parser.parse_args()
    timings = {0: Timings(), arguments.spectators: Timings()}
    shares = dict.fromkeys(timings, 0.0)
    with ExitStack() as stack:
        server = Scratch(stack, arguments.postgresql).serve()
        for seed in range(arguments.rounds):
            for count, own in timings.items():
                shares[count] += asyncio.run(
                    play_round(server, seed, count, arguments.poll, arguments.seconds, own)
                )
    for count, own in timings.items():
        print(
            f"{count} spectators: {len(own.errors)} errors, {shares[count] / arguments.rounds:.1%} of a core"
        )
        print(f"  a move is answered:   {spread(own.moves)}, mean {mean(own.moves)}")
        print(f"  the others have it:   {spread(own.updates)}", *own.errors[:3], sep="\n")


if __name__ == "__main__":
    main()
