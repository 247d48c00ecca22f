"""How soon strangers are seated at two servers on one PostgreSQL: `python -m bench.strangers`.

It fails unless each gets one seat in time and every table finishes. `tools/harness/strangers.py` plays them.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from contextlib import ExitStack

from bench.figures import spread
from bench.scratch import Scratch, cpu_seconds
from tools.harness.strangers import simulate

SEATED_WITHIN_SECONDS = 25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strangers", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60, help="over which they arrive")
    parser.add_argument("--think", type=float, default=1, help="mean seconds before each move")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, postgresql=True)
        servers, began = [scratch.serve(), scratch.serve()], time.perf_counter()
        ports = [server.port for server in servers]
        report = asyncio.run(
            simulate(ports, str(scratch.url), arguments.strangers, arguments.seconds, arguments.think)
        )
        cpu = sum(map(cpu_seconds, servers))
        print(f"{time.perf_counter() - began:.0f} s, with {cpu:.0f} s of the servers' CPU")
    print(f"profiles, by seats held: {dict(report.seats_each)}")
    print(f"from arriving to cards:  {spread(report.waits)}, longest {max(report.waits):.1f} s")
    print(f"asked again after a 503: {report.asked_again}")
    print(f"tables:                  {dict(report.tables)}")
    print(f"walked away:             {report.walked_away}, with {report.stand_ins} stand-ins at the end")
    print(f"of those, in the lobby:  {report.left_in_lobby}")
    print(f"a move is answered:      {spread(report.moves)}")
    print(f"{len(report.errors)} errors", *Counter(report.errors).most_common(5), sep="\n")
    is_sound = report.is_seating_sound and set(report.tables) == {"over"}
    sys.exit(not is_sound or bool(report.errors) or max(report.waits) > SEATED_WITHIN_SECONDS)


if __name__ == "__main__":
    main()
