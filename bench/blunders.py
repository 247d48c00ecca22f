"""How often each level avoids five kinds of blunder: `python -m bench.blunders`.

Positions come from careless play and are model-labelled. One counts if, over sampled deals played out by
Medium, every blunder costs at least 4 points more than the best other card.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from hearts import bots, coach
from hearts.bots import medium
from hearts.engine.randomness import random_state
from hearts.engine.sampling import sample_deals
from hearts.rules import Card, Hand, Passing, View, random_deal
from hearts.rules.bits import ALL_CARDS, PENALTY_CARDS, QUEEN_OF_SPADES, CardSet, below, whole_suit
from hearts.rules.cards import DECK, to_cards
from hearts.rules.table import Play

KINDS = (
    "duck-the-queen",
    "keep-the-queen-off-your-own-trick",
    "leave-a-dead-suit",
    "shed-the-queen-under-the-ace",
    "stop-the-moon",
)
DEALS = 60
COST = 4


def patterns(view: View) -> Iterator[tuple[str, CardSet]]:
    """The kinds that a position looks like, each with the cards that avoid the blunder."""
    table = view.table
    legal, trick = table.legal(view.held), table.played & ~table.gathered
    if table.best is None:
        out = ALL_CARDS & ~table.played & ~view.held
        yield KINDS[2], legal & sum(whole_suit(suit) for suit in range(4) if out & whole_suit(suit))
    elif legal & whole_suit(table.led_suit):
        under = legal & below(table.best.card.number)
        if trick & QUEEN_OF_SPADES:
            yield KINDS[0], under
        elif under & QUEEN_OF_SPADES:
            yield KINDS[3], QUEEN_OF_SPADES
        elif legal & QUEEN_OF_SPADES:
            yield KINDS[1], legal & ~QUEEN_OF_SPADES
        elif table.lantern == table.best.seat and trick & PENALTY_CARDS and max(table.points) > 13:
            yield KINDS[4], legal & ~under


def final_score(view: View, card: Card, deal: list[CardSet]) -> int:
    """The seat's score if it plays `card`, and Medium plays the rest for everyone."""
    seat, position = view.seat, view
    while True:
        deal[seat] &= ~card.bit
        position = replace(position, plays=(*position.plays, Play(seat, card)))
        if position.table.is_settled or position.table.turn is None:
            return position.table.scores[view.seat]
        seat = position.table.turn
        card = DECK[medium.choose_card(replace(position, seat=seat, hand=to_cards(deal[seat])))]


def is_costly(view: View, good: CardSet) -> bool:
    deals = sample_deals(view, DEALS, random_state(0))
    least: dict[bool, float] = {}
    for card in view.legal_cards():
        score = sum(final_score(view, card, deal.tolist()) for deal in deals) / DEALS
        least[bool(card.bit & good)] = min(score, least.get(bool(card.bit & good), score))
    return least[False] - least[True] >= COST


def positions(each: int, rng: random.Random) -> Iterator[dict[str, Any]]:
    found: Counter[str] = Counter()
    players = [bots.create(level, 0) for level in ("easy", "medium", "medium")]
    while found.total() < each * len(KINDS):
        hand = Hand(random_deal(rng), rng.choice(list(Passing)))
        for seat in hand.to_pass:
            hand.pass_cards(seat, players[1].choose(hand.view(seat)))
        while hand.turn is not None and not hand.table.is_settled:
            view = hand.view(hand.turn)
            for kind, good in patterns(view):
                if found[kind] < each and 0 < good < view.table.legal(view.held) and is_costly(view, good):
                    found[kind] += 1
                    yield {"kind": kind, "good": to_cards(good), "view": view.to_json()}
            hand.play(rng.choice(players).choose_card(view))


def main(each: int = 40, seed: int = 0, load: Path | None = None, save: Path | None = None) -> None:
    """Generate `each` positions of every kind, or load them as JSON lines, and try the levels on them."""
    if load:
        cases = [json.loads(line) for line in load.read_text(encoding="utf-8").splitlines()]
    else:
        cases = list(positions(each, random.Random(seed)))
    if save:
        save.write_text("".join(json.dumps(case) + "\n" for case in cases), encoding="utf-8")

    for kind in KINDS:
        chosen = [(View.from_json(case["view"]), case["good"]) for case in cases if case["kind"] == kind]
        print(f"{kind}: {len(chosen)} positions")
        for level in bots.LEVELS:
            right = sum(
                bots.create(level, n).choose_card(view) in good for n, (view, good) in enumerate(chosen)
            )
            print(f"  {level} avoids it in {right}")
        blunders = [(view, card) for view, good in chosen for card in view.legal_cards() if card not in good]
        called = sum(coach.review_choice(view, [card]).mistake for view, card in blunders)
        print(f"  the review calls {called} of the {len(blunders)} blundering cards a mistake")


if __name__ == "__main__":
    typer.run(main)
