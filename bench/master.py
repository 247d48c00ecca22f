"""Master's measurements that `hearts arena` doesn't make: `python -m bench.master --help`."""

import random
import time
from dataclasses import replace
from functools import partial
from statistics import mean

import numpy as np
import typer

from hearts import arena
from hearts.arena.results import half_width
from hearts.bots.master import Master, warm_up
from hearts.rules import Hand, Match, Passing, Rules, View, random_deal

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
                view = hand.view(_mover(hand), totals, 100)
                began = time.process_time()
                _move(hand, view, master)
                if len(view.legal_cards()) != 1:
                    milliseconds.append(1000 * (time.process_time() - began))
        median, p99 = np.percentile(milliseconds, [50, 99])
        print(f"For the {name}: median {median:.1f} ms, p99 {p99:.1f} ms, {len(milliseconds)} choices")


@app.command()
def matches(pairs: int = 500, target: int = 100, join: int = 0, effort: float = 1.0, seed: int = 0) -> None:
    """Two Masters that see the totals against two that don't, each match played twice with sides swapped.

    With --join, the network alone plays every seat until some total is within that many points of the target.
    """
    shares = []
    for number in range(pairs):
        rng, match = random.Random(f"opening {seed} {number}"), Match(target)
        while join and (match.is_over or max(match.totals) < target - join):
            match = Match(target) if match.is_over else match
            _play_hand(match, rng, Master(seed, effort=0), aware=())
        wins = 0
        for aware in ((0, 2), (1, 3)):
            rng, rest = random.Random(f"ending {seed} {number}"), Match(target, sheet=match.sheet)
            while not rest.is_over:
                _play_hand(rest, rng, Master(seed, effort), aware)
            wins += rest.winner in aware
        shares.append(wins / 2)
        if len(shares) % 50 == 0 or 1 < len(shares) == pairs:
            print(f"Match-aware seats win {mean(shares):.1%} ± {half_width(shares):.1%} of {2 * len(shares)}")


def _play_hand(match: Match, rng: random.Random, master: Master, aware: tuple[int, ...]) -> None:
    hand = match.start_hand(random_deal(rng))
    while not hand.is_over:
        view = hand.view(_mover(hand))
        _move(
            hand,
            replace(view, totals=match.totals, target=match.target) if view.seat in aware else view,
            master,
        )
    match.record(hand)


def _mover(hand: Hand) -> int:
    return hand.to_pass[0] if hand.turn is None else hand.turn


def _move(hand: Hand, view: View, master: Master) -> None:
    if view.must_pass:
        hand.pass_cards(view.seat, master.choose_pass(view))
    else:
        hand.play(master.choose_card(view))


if __name__ == "__main__":
    app()
