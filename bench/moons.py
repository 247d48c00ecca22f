"""How often one player shoots the moon against three of another: `python -m bench.moons A B`.

Each is a level or `cmd:COMMAND`, as in the arena.
"""

import random

import typer

from hearts.arena.results import half_width
from hearts.arena.sides import Side
from hearts.rules import Hand, Passing, random_deal


def main(one: str, three: str, hands: int = 1000, seed: int = 0) -> None:
    sides, shooters = (Side("A", one, seed, 60), Side("B", three, seed, 60)), []
    for number in range(hands):
        hand = Hand(random_deal(random.Random(f"moons {seed} {number}")), Passing.for_hand(number))
        while sum(map(bool, hand.table.points)) < 2 and not hand.table.is_settled:
            seat = hand.to_pass[0] if hand.turn is None else hand.turn
            sides[seat > 0].move(hand, hand.view(seat))
        shooters.append(hand.table.shooter)
    for name, shot in (
        ("A", [each == 0 for each in shooters]),
        ("Anyone", [each is not None for each in shooters]),
    ):
        print(f"{name} shoots in {sum(shot) / hands:.1%} ± {half_width(shot):.1%} of {hands} hands")
    for side in sides:
        side.close()


if __name__ == "__main__":
    typer.run(main)
