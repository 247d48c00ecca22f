"""What playing for the match is worth: `python -m bench.matches --help`.

Two Masters that see the totals meet two that don't, and each match is played twice with the sides swapped.
"""

import random
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from statistics import mean
from typing import NamedTuple

import numpy as np
import typer
from numba import njit
from numpy.typing import NDArray

from bench.master import make_move, mover
from hearts.arena.results import half_width
from hearts.bots.master import Master, warm_up
from hearts.cpus import pool_size
from hearts.engine.network.policy import NetworkPolicy, greedy_policy
from hearts.engine.playout import choose, play_out
from hearts.engine.position import POSITION, Position, Positions, begin, four, scores
from hearts.engine.weights import shipped
from hearts.rules import Hand, Match, Passing, laws, random_deal

Sheet = list[tuple[int, ...]]

TARGET = 100
_MOST_HANDS = 24
_OFFSETS = tuple(Passing.for_hand(number).offset for number in range(1, 5))

app = typer.Typer(add_completion=False)


class OneSideAware(NamedTuple):
    """The network, with the totals shown only to the even seats or only to the odd ones."""

    policy: NetworkPolicy
    side: int

    def choose(self, position: Position, deal: int) -> int:
        position.target = TARGET if position.turn % 2 == self.side else 0
        return choose(self.policy, position, deal)


@app.command()
def network(pairs: int = 10_000, seed: int = 0) -> None:
    """The network alone, in whole matches. It is all compiled, and plays thousands of matches a second."""
    rng, shares = np.random.default_rng(seed), []
    policy, positions = greedy_policy(shipped().network, 1), np.zeros(1, POSITION)
    for _ in range(pairs):
        decks = rng.permuted(np.tile(np.arange(52), (_MOST_HANDS, 1)), axis=1)
        deals = (1 << decks).reshape(-1, 4, 13).sum(axis=2)
        wins = [_network_winner(OneSideAware(policy, side), deals, positions) % 2 == side for side in (0, 1)]
        shares.append(mean(wins))
    _report(shares)


@njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _network_winner(policy: OneSideAware, deals: NDArray[np.int64], positions: Positions) -> int:
    position, number = positions[0], 0
    position.totals[:] = 0
    while laws.match_winner(four(position.totals), TARGET, 0) == laws.NOBODY:
        for seat in range(4):
            position.held[seat] = deals[number % len(deals), seat]
        begin(position, _OFFSETS[number % 4], 0)
        play_out(policy, position, 0)
        result = scores(position)
        for seat in range(4):
            position.totals[seat] += result[seat]
        number += 1
    return laws.match_winner(four(position.totals), TARGET, 0)


@app.command()
def search(pairs: int = 500, late: bool = False, effort: float = 1.0, seed: int = 0, jobs: int = 1) -> None:
    """Master with its search.

    With --late, matches start from a close finish, where the totals matter most and few hands are left.
    """
    warm_up()
    shares: list[float] = []
    with Pool(pool_size(jobs)) as pool:
        for share in pool.imap(partial(_aware_share, seed, effort), _starts(pairs, late, seed)):
            shares.append(share)
            if len(shares) % 100 == 0 or 1 < len(shares) == pairs:
                _report(shares)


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
        seat = mover(hand)
        view = hand.view(seat, match.totals, match.target) if seat in aware else hand.view(seat)
        make_move(hand, view, master)
    return hand


def _report(shares: list[float]) -> None:
    print(
        f"Match-aware seats win {mean(shares):.1%} ± {half_width(shares):.1%} of {2 * len(shares)}",
        flush=True,
    )


if __name__ == "__main__":
    app()
