"""Master's measurements that `hearts arena` doesn't make: `python -m bench.master --help`."""

import random
import time
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from statistics import mean

import numpy as np
import typer

from hearts import arena
from hearts.arena.results import half_width
from hearts.bots.master import Master, warm_up
from hearts.rules import Hand, Match, Passing, Rules, View, random_deal

Sheet = list[tuple[int, ...]]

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
def matches(pairs: int = 500, late: bool = False, effort: float = 1.0, seed: int = 0, jobs: int = 1) -> None:
    """Two Masters that see the totals against two that don't, each match played twice with sides swapped.

    With --late, matches start from a close finish, where the totals matter most and few hands are left.
    """
    warm_up()
    shares: list[float] = []
    with Pool(jobs) as pool:
        for share in pool.imap(partial(_aware_share, seed, effort), _starts(pairs, late, seed)):
            shares.append(share)
            if len(shares) % 100 == 0 or 1 < len(shares) == pairs:
                won = f"{mean(shares):.1%} ± {half_width(shares):.1%}"
                print(f"Match-aware seats win {won} of {2 * len(shares)}", flush=True)


def _aware_share(seed: int, effort: float, start: tuple[Sheet, str]) -> float:
    master = Master(seed, effort)
    return mean(_winner(*start, master, aware) in aware for aware in ((0, 2), (1, 3)))


def _starts(count: int, late: bool, seed: int) -> Iterator[tuple[Sheet, str]]:
    """For each match, the sheet so far and the seed of its deals."""
    rng, master = random.Random(seed), Master(seed, effort=0)
    pool = [_play_hand(Match(), rng, master, aware=()).scores for _ in range(200 if late else 0)]
    for number in range(count):
        yield _close_finish(pool, rng) if late else [], f"{seed} {number}"


def _close_finish(pool: Sheet, rng: random.Random) -> Sheet:
    """A sheet with someone within 10 points of the target, and at most 13 between the two lowest."""
    while True:
        match = Match()
        while max(match.totals) < match.target - 10:
            match.sheet.append(tuple(rng.sample(rng.choice(pool), 4)))
        first, second, _, last = sorted(match.totals)
        if last < match.target and second - first <= 13:
            return match.sheet


def _winner(sheet: Sheet, seed: str, master: Master, aware: tuple[int, ...]) -> int:
    deals, match = random.Random(seed), Match(sheet=sheet)
    while match.winner is None:
        match.record(_play_hand(match, deals, master, aware))
    return match.winner


def _play_hand(match: Match, deals: random.Random, master: Master, aware: tuple[int, ...]) -> Hand:
    hand = match.start_hand(random_deal(deals))
    while not hand.is_over:
        mover = _mover(hand)
        view = hand.view(mover, match.totals, match.target) if mover in aware else hand.view(mover)
        _move(hand, view, master)
    return hand


def _mover(hand: Hand) -> int:
    return hand.to_pass[0] if hand.turn is None else hand.turn


def _move(hand: Hand, view: View, master: Master) -> None:
    if view.must_pass:
        hand.pass_cards(view.seat, master.choose_pass(view))
    else:
        hand.play(master.choose_card(view))


if __name__ == "__main__":
    app()
