"""Each level against the one below, and the speed of each: `python -m bench.levels`."""

import random
import time
from itertools import pairwise
from statistics import median, quantiles

import typer

from hearts import arena, bots
from hearts.bots.warmup import warm_up
from hearts.rules import Hand, Passing, random_deal

LEVELS = ("easy", "medium", "hard", "expert")


def milliseconds(level: str, hands: int, seed: int) -> list[float]:
    """The processor time of each unforced card in self-play, building the view included."""
    warm_up(level)
    bot, rng, times = bots.create(level, seed), random.Random(seed), []
    for number in range(hands):
        hand = Hand(random_deal(rng), Passing.for_hand(number))
        for seat in hand.to_pass:
            hand.pass_cards(seat, bot.choose_pass(hand.view(seat)))
        while hand.turn is not None:
            began = time.process_time()
            card = bot.choose_card(hand.view(hand.turn))
            if len(hand.legal_cards()) > 1:
                times.append(1000 * (time.process_time() - began))
            hand.play(card)
    return times


def main(deals: int = 2000, hands: int = 100, seed: int = 0, jobs: int | None = None) -> None:
    for level in LEVELS:
        times = milliseconds(level, hands, seed)
        print(f"{level}: median {median(times):.3f} ms, p99 {quantiles(times, n=100)[98]:.3f} ms a card")
    for lower, higher in pairwise(LEVELS):
        result = arena.play(higher, lower, deals=deals, seed=seed, jobs=jobs)
        print(f"{higher} over {lower}: {result.margin:+.2f} ± {result.ci95:.2f} over {result.deals} deals")


if __name__ == "__main__":
    typer.run(main)
