"""Compile levels' kernels into the disk cache: `python -m hearts.bots.warmup LEVEL...`.

Each level's name is printed when it is ready, so a server can start this and never wait for it.
"""

import gc
import random
import sys
from importlib import import_module

from hearts.bots import COMPILED_LEVELS, Bot, parse_level
from hearts.rules import Hand, HeartsError, View, random_deal


def warm_up(level: str) -> None:
    """Get a level ready to answer at full speed. The plain levels need nothing."""
    level = parse_level(level)
    if level in COMPILED_LEVELS:
        import_module(f"hearts.bots.{level}").warm_up()


def rehearse(bot: Bot) -> View:
    """Have a bot play a whole hand that ends a match, which calls on all its kernels. Gives the last view."""
    hand = Hand(random_deal(random.Random(0)))
    for seat in range(4):
        hand.pass_cards(seat, bot.choose_pass(hand.view(seat)))
    while (turn := hand.turn) is not None:
        hand.play(bot.choose_card(view := hand.view(turn, (0, 0, 0, 0), 20)))
    return view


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
    # This skips the last collection, at exit.
    gc.freeze()
