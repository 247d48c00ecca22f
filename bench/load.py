"""How many live tables a server holds: `python -m bench.load --tables 300 600`.

Each table plays Hard, with one person's move every 2 s on average. Every person has a socket, as the page
does. It tries each number of tables in turn, and stops at an error or when the p99 of a move reaches 100 ms.
"""

import argparse
import asyncio
import gc
import time
from contextlib import ExitStack

import psutil

from bench.figures import percentile, spread
from bench.scratch import Scratch, cpu_seconds, options
from bench.traffic import Table, Timings, a_few_at_a_time
from tools.harness.server import Server

PACE_SECONDS = 2
TARGET_MS = 100
MOVES_A_HAND = 14


async def measure(servers: list[Server], tables: list[Table], masters: list[Table], seconds: int) -> bool:
    """Play for a while, print the figures, and say whether the target held."""
    timings, crowd = Timings(), [Timings() for _ in masters]
    gc.collect()
    gc.freeze()
    cpu, own_cpu = sum(map(cpu_seconds, servers)), time.process_time()
    await asyncio.gather(
        *(table.play(timings, seconds, PACE_SECONDS) for table in tables),
        *(table.play(own, seconds, PACE_SECONDS) for table, own in zip(masters, crowd, strict=True)),
    )
    errors = [error for each in (timings, *crowd) for error in each.errors]
    memory = sum(psutil.Process(server.process.pid).memory_info().rss for server in servers)
    cpu, own_cpu = (sum(map(cpu_seconds, servers)) - cpu) / seconds, (time.process_time() - own_cpu) / seconds
    print(f"{len(tables)} tables: {len(errors)} errors, {memory / 1e6:.0f} MB")
    print(f"  share of a core:      {cpu:.0%} serving, {own_cpu:.0%} generating")
    print(f"  serving a move:       {1000 * cpu * seconds / len(timings.moves):.2f} ms of CPU")
    print(f"  a move is answered:   {spread(timings.moves)}")
    if len(tables[0].people) > 1:
        print(f"  the others have it:   {spread(timings.updates)}")
    if crowd:
        turns = [len(each.moves) for each in crowd]
        print(f"  {len(crowd)} Master tables:    from {min(turns)} to {max(turns)} moves each")
    print(*errors[:3], sep="\n", end="\n" if errors else "", flush=True)
    return not errors and percentile(timings.moves, 99) < TARGET_MS


async def run(servers: list[Server], arguments: argparse.Namespace) -> None:
    ports = [server.port for server in servers]
    tables: list[Table] = []
    masters = [Table(ports, 1, "master", seed) for seed in range(arguments.masters)]
    for count in arguments.tables:
        more = [Table(ports, arguments.people, "hard", seed) for seed in range(len(tables), count)]
        await a_few_at_a_time(table.open(MOVES_A_HAND * arguments.people) for table in more)
        if not tables:
            await a_few_at_a_time(table.open() for table in masters)
        tables += more
        await asyncio.sleep(1)
        if not await measure(servers, tables, masters, arguments.seconds):
            break
    for table in tables + masters:
        table.close()


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[300])
    parser.add_argument("--people", type=int, choices=(1, 2, 3, 4), default=1, help="at each table")
    parser.add_argument("--masters", type=int, default=0, help="more tables, of one person against Master")
    parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
    parser.add_argument("--seconds", type=int, default=30)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        servers = [scratch.serve() for _ in range(arguments.servers)]
        for server in servers if arguments.masters else ():
            # Have Master compiled before the timing starts.
            player = server.player()
            player.play(player.create(level="master"), until=lambda state: state["view"]["plays"][4:])
        print(f"{scratch.name}, {len(servers)} server(s), {arguments.people} at each table")
        asyncio.run(run(servers, arguments))


if __name__ == "__main__":
    main()
