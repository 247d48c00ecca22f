"""How many live tables a server holds: `python -m bench.load --tables 300 600`.

Each table sends what its pages would: a move every 2 s on average, pings, the summaries seen, and at a
match's end the request that has its hands reviewed. It tries each number of tables in turn, and stops at an
error, when the p99 of a move reaches 100 ms, or when bots keep a tenth of the moves waiting.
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
from hearts.bots import COMPILED_LEVELS, LEVELS
from tools.harness.server import Server

PACE_SECONDS = 2
TARGET_MS = 100
MOST_LATE = 0.1
MOVES_A_HAND, MOVES_A_MATCH = 14, 80


async def measure(servers: list[Server], tables: list[Table], seconds: int) -> bool:
    """Play for a while, print the figures, and say whether the target held."""
    timings = Timings()
    gc.collect()
    gc.freeze()
    cpu, own_cpu = sum(map(cpu_seconds, servers)), time.process_time()
    await asyncio.gather(*(table.play(timings, seconds, PACE_SECONDS) for table in tables))
    errors = timings.errors
    memory = sum(psutil.Process(server.process.pid).memory_info().rss for server in servers)
    cpu, own_cpu = (sum(map(cpu_seconds, servers)) - cpu) / seconds, (time.process_time() - own_cpu) / seconds
    print(f"{len(tables)} tables: {len(errors)} errors, {memory / 1e6:.0f} MB")
    print(f"  share of a core:      {cpu:.0%} serving, {own_cpu:.0%} generating")
    print(f"  serving a move:       {1000 * cpu * seconds / len(timings.moves):.2f} ms of CPU")
    print(f"  a move is answered:   {spread(timings.moves)}")
    if len(tables[0].people) > 1:
        print(f"  the others have it:   {spread(timings.updates)}")
    late = timings.waits / (timings.waits + len(timings.moves))
    print(f"  bots still thinking:  at {late:.1%} of the moves")
    print(f"  matches ended:        {timings.results}")
    print(*errors[:3], sep="\n", end="\n" if errors else "", flush=True)
    return not errors and percentile(timings.moves, 99) < TARGET_MS and late < MOST_LATE


async def run(servers: list[Server], arguments: argparse.Namespace) -> None:
    ports, tables = [server.port for server in servers], list[Table]()
    # Tables start anywhere in a match, unless slow bots would take minutes to get there.
    head_start = arguments.people * (MOVES_A_HAND if arguments.level in COMPILED_LEVELS else MOVES_A_MATCH)
    for count in arguments.tables:
        more = [Table(ports, arguments.people, arguments.level, seed) for seed in range(len(tables), count)]
        await a_few_at_a_time(table.open(head_start) for table in more)
        tables += more
        await asyncio.sleep(1)
        if not await measure(servers, tables, arguments.seconds):
            break
    for table in tables:
        table.close()


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[300])
    parser.add_argument("--people", type=int, choices=(1, 2, 3, 4), default=1, help="at each table")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--servers", type=int, default=1, help="more than one needs PostgreSQL")
    parser.add_argument("--seconds", type=int, default=30)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        servers = [scratch.serve() for _ in range(arguments.servers)]
        for server in servers:
            # Have the engine compiled before the timing starts.
            player = server.player()
            player.play(player.create(level="master"), until=lambda state: state["view"]["plays"][4:])
        print(f"{scratch.name}, {len(servers)} server(s), {arguments.people} a table, {arguments.level}")
        asyncio.run(run(servers, arguments))


if __name__ == "__main__":
    main()
