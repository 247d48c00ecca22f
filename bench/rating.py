"""The levels' ratings, and whether ratings put the levels in order: `python -m bench.rating`."""

import random
import shelve
from collections.abc import MutableMapping, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated

import typer

from hearts import bots
from hearts.progression import rating
from hearts.progression.rating import Skill
from hearts.rules import Hand, Passing, random_deal

Scores = tuple[int, ...]
Played = MutableMapping[str, Scores]

OPPONENTS = ("easy", "medium", "hard", "expert")
"""Master is left out, since playing against it would triple the run's time."""
HANDS_A_MATCH = 10


def scores_of(played: Played, level: str, opponents: str, seed: str, number: int) -> Scores:
    """One player, in seat 0, against three bots. Each level gets deals of its own."""
    key = f"{level} {opponents} {seed} {number}"
    if key not in played:
        hand = Hand(random_deal(random.Random(key)), Passing.for_hand(number + 1))
        table = [bots.create(level, 1), *[bots.create(opponents, 2)] * 3]
        for seat in hand.to_pass:
            hand.pass_cards(seat, table[seat].choose_pass(hand.view(seat)))
        while hand.turn is not None:
            hand.play(table[hand.turn].choose_card(hand.view(hand.turn)))
        played[key] = hand.scores
    return played[key]


def expected_change(gap: float, hands: Sequence[Scores]) -> list[float]:
    """What each hand does to a player who is rated this far above three bots."""
    table = [Skill(gap, 1), *[Skill(0, 0)] * 3]
    return [rating.after_hand(table, scores, 0).mean - gap for scores in hands]


def gap_of(hands: Sequence[Scores]) -> tuple[float, float]:
    """The gap at which the player's rating would stay still, and its 95% interval."""
    gap = 0.0
    for _ in range(5):
        changes = expected_change(gap, hands)
        slope = fmean(changes) - fmean(expected_change(gap + 1, hands))
        gap += fmean(changes) / slope
    return gap, 1.96 * stdev(changes) / len(hands) ** 0.5 / slope


def rating_after(played: Played, level: str, seed: str, hands: int) -> float:
    """A new player of this level plays each match against the opponents nearest to their rating."""
    skill = Skill()
    for number in range(hands):
        if number % HANDS_A_MATCH == 0:
            opponents = min(OPPONENTS, key=lambda each: abs(rating.ANCHORS[each] - skill.mean))
        scores = scores_of(played, level, opponents, seed, number)
        skill = rating.after_hand([skill, *[rating.of_level(opponents)] * 3], scores, 0)
    return skill.mean


def main(
    deals: int = 1000,
    runs: int = 10,
    hands: int = 150,
    seed: int = 0,
    keep: Annotated[Path | None, typer.Option(help="A file for the scores, so as not to play twice.")] = None,
) -> None:
    with shelve.open(keep) if keep else shelve.Shelf[Scores]({}) as played:
        for lower, higher in pairwise(bots.LEVELS):
            gap, interval = gap_of(
                [scores_of(played, higher, lower, f"anchors {seed}", n) for n in range(deals)]
            )
            anchored = rating.ANCHORS[higher] - rating.ANCHORS[lower]
            print(f"{higher} over {lower}: {gap:.0f} ± {interval:.0f}, anchored at {anchored}", flush=True)
        results = [
            [rating_after(played, level, f"ladder {seed} {run}", hands) for level in bots.LEVELS]
            for run in range(runs)
        ]
    for level, ratings in zip(bots.LEVELS, zip(*results, strict=True), strict=True):
        print(f"{level}: mean {fmean(ratings):.0f}, from {min(ratings):.0f} to {max(ratings):.0f}")
    print(f"In the right order in {sum(each == sorted(each) for each in results)} of {runs} runs")


if __name__ == "__main__":
    typer.run(main)
