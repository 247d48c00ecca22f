"""One challenge across two servers on PostgreSQL: `python -m bench.club_night`.

It fails unless everyone who got a place has one entry, with the right total. `tools/harness/club_night.py`
plays them.
"""

import argparse
import asyncio
import sys
import time
from contextlib import ExitStack

from bench.figures import spread
from bench.scratch import Scratch
from tools.harness.club_night import simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=205, help="a few more than it takes")
    parser.add_argument("--hands", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=30, help="over which they arrive")
    parser.add_argument("--think", type=float, default=2, help="mean seconds before each move")
    options = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, postgresql=True)
        ports, began = [scratch.serve().port, scratch.serve().port], time.perf_counter()
        report = asyncio.run(simulate(ports, options.people, options.hands, options.seconds, options.think))
        print(f"{time.perf_counter() - began:.0f} s")
    print(f"a move is answered: {spread(report.moves)}")
    print(f"the standings come: {spread(report.looks)}")
    print(f"{len(report.standings)} entries, and {report.turned_away} turned away")
    sys.exit(not report.is_sound)


if __name__ == "__main__":
    main()
