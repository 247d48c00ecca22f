"""Master's measurements that `hearts arena` doesn't make: `python -m bench.master --help`."""

import random
import time
from functools import partial

import numpy as np
import typer

from hearts import arena
from hearts.bots.master import Master, warm_up
from hearts.rules import Hand, Passing, Rules, View, random_deal

app = typer.Typer(add_completion=False)


@app.command()
def strength(
    opponent: str, deals: int = 500, effort: float = 1.0, rule: str = "", seed: int = 0, jobs: int = 1
) -> None:
    """The margin at any effort (0 is the network alone), under the standard rules or one house rule."""
    warm_up()
    rules = Rules.from_json({rule: True} if rule else {})
    result = arena.play(
        partial(Master, effort=effort), opponent, deals=deals, seed=seed, jobs=jobs, rules=rules
    )
    print(f"{result.margin:+.2f} ± {result.ci95:.2f} points a hand over {result.deals} deals")


@app.command()
def speed(hands: int = 60, seed: int = 0) -> None:
    """Processor time for each unforced choice in self-play, for the hand and for the match."""
    warm_up()
    master = Master(seed)
    for name, totals in (("hand", None), ("match", (40, 55, 70, 85))):
        rng, milliseconds = random.Random(seed), []
        for number in range(hands):
            hand = Hand(random_deal(rng), Passing.for_hand(number))
            while not hand.table.is_settled:
                view = hand.view(mover(hand), totals, 100)
                began = time.process_time()
                make_move(hand, view, master)
                if len(view.legal_cards()) != 1:
                    milliseconds.append(1000 * (time.process_time() - began))
        median, p99 = np.percentile(milliseconds, [50, 99])
        print(f"For the {name}: median {median:.1f} ms, p99 {p99:.1f} ms, {len(milliseconds)} choices")


def mover(hand: Hand) -> int:
    return hand.to_pass[0] if hand.turn is None else hand.turn


def make_move(hand: Hand, view: View, master: Master) -> None:
    if view.must_pass:
        hand.pass_cards(view.seat, master.choose_pass(view))
    else:
        hand.play(master.choose_card(view))


if __name__ == "__main__":
    app()
