"""What the review makes of each level, and how long it takes: `python -m bench.review`.

Every level plays seat 0 of the same deals against three of Hard, for the hand alone.
`--show N` also prints N of each level's choices, drawn at random, each with its position.
"""

import random
import time
from collections.abc import Iterable
from statistics import mean, median
from typing import Annotated

import typer

from hearts import bots, coach
from hearts.arena.results import half_width
from hearts.bots.warmup import warm_up
from hearts.coach.review import choices_made
from hearts.coach.spot import Spot
from hearts.rules import Card, Hand, Passing, View, random_deal
from hearts.rules.cards import to_cards


def played(level: str, number: int, seed: int) -> Hand:
    hand = Hand(random_deal(random.Random(f"review {seed} {number}")), Passing.for_hand(number))
    players = [bots.create(level, seed), *[bots.create("hard", seed)] * 3]
    for seat in hand.to_pass:
        hand.pass_cards(seat, players[seat].choose_pass(hand.view(seat)))
    while hand.turn is not None:
        hand.play(players[hand.turn].choose_card(hand.view(hand.turn)))
    return hand


def position(view: View) -> str:
    def cards(some: Iterable[Card]) -> str:
        return " ".join(card.label for card in some) or "none"

    if view.must_pass:
        return f"Passing {view.passing} from {cards(view.hand)}"
    return (
        f"Holding {cards(view.hand)}. Trick: {cards(card for _, card in view.table.trick)}. "
        f"Passed: {cards(view.passed)}. Points: {view.table.points}. Out: {cards(to_cards(Spot(view).out))}"
    )


def main(
    levels: Annotated[list[str] | None, typer.Argument()] = None,
    hands: int = 200,
    seed: int = 0,
    show: int = 0,
) -> None:
    warm_up("master")
    for level in levels or ["easy", "medium", "hard", "master"]:
        reviews, seconds, views = [], [], []
        for number in range(hands):
            hand = played(level, number, seed)
            began = time.process_time()
            reviews.append(coach.review_hand(hand, 0))
            seconds.append(time.process_time() - began)
            views += [view for view, _ in choices_made(hand, 0)]

        avoidable = [review.avoidable for review in reviews]
        choices = [choice for review in reviews for choice in review.choices]
        mistakes, words = (
            [each for each in choices if each.mistake],
            [len(each.reason.split()) for each in choices],
        )
        print(
            f"{level}: avoidable {mean(avoidable):.2f} ± {half_width(avoidable):.2f} a hand; "
            f"{len(mistakes)} mistakes in {len(choices)} choices, "
            f"{sum(bool(each.plan) for each in mistakes)} with a plan; "
            f"a median of {median(words):.0f} words, at most {max(words)}; "
            f"a mean of {mean(seconds):.2f} s a hand, at most {max(seconds):.2f} s",
            flush=True,
        )
        found = list(zip(views, choices, strict=True))
        for view, choice in random.Random(seed).sample(found, min(show, len(found))):
            print(f"\n{position(view)}\n  {choice.headline} {choice.reason}")


if __name__ == "__main__":
    typer.run(main)
