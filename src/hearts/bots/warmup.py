"""Compile levels' kernels into the disk cache: `python -m hearts.bots.warmup LEVEL...`.

Each level's name is printed when it is ready, so a server can start this and never wait for it.
"""

import gc
import sys
from importlib import import_module

from hearts.bots import COMPILED_LEVELS, parse_level
from hearts.rules import HeartsError


def warm_up(level: str) -> None:
    """Get a level ready to answer at full speed. The plain levels need nothing."""
    level = parse_level(level)
    if level in COMPILED_LEVELS:
        import_module(f"hearts.bots.{level}").warm_up()


def main(levels: list[str]) -> None:
    try:
        for level in map(parse_level, levels or COMPILED_LEVELS):
            warm_up(level)
            print(level, flush=True)
    except HeartsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    # Compiling makes millions of small objects, and collecting them so often takes a tenth of the time.
    gc.set_threshold(200_000)
    main(sys.argv[1:])
