"""Playing one round. Its cards depend on the seed and its number alone, so any process can play it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from hearts.arena.duplicates import Playings
from hearts.arena.engine import EngineError
from hearts.arena.results import Failure, Round
from hearts.arena.sides import Entrant, Side
from hearts.rules import Hand, Match, Rules, random_deal

Outcome: TypeAlias = tuple[Round, Playings] | Failure


@dataclass(frozen=True)
class Terms:
    a: Entrant
    b: Entrant
    seed: int
    rules: Rules
    target: int
    timeout: float
    with_hands: bool = False
    """Whether the hands are wanted. Sending them between processes takes longer than some take to play."""


class Duel:
    """Two sides, kept from one round to the next so that an engine starts once."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._sides = (
            Side("A", terms.a, terms.seed, terms.timeout),
            Side("B", terms.b, terms.seed, terms.timeout),
        )

    def play(self, is_match: bool, number: int) -> Outcome:
        playings: Playings = [], []
        wins, lead = 0, 0
        try:
            for a_seat, hands in enumerate(playings):
                if is_match:
                    wins += self._play_match(number, a_seat, hands).winner in (a_seat, a_seat + 2)
                else:
                    hands.append(self._play_deal(number, a_seat))
                sheet = [hand.scores for hand in hands]
                lead += sum(sum(scores[1 - a_seat :: 2]) - sum(scores[a_seat::2]) for scores in sheet)
        except EngineError as error:
            where = f"In {'match' if is_match else 'deal'} {number}"
            return Failure(f"{where}, {error}", error.view.to_json() if error.view else None)
        finally:
            seconds = self._sides[0].take_times(), self._sides[1].take_times()
        played = Round(
            is_match, number, max(map(len, playings)), sum(map(len, playings)), lead, wins, seconds
        )
        return played, playings if self._terms.with_hands else ([], [])

    def close(self) -> None:
        for side in self._sides:
            side.close()

    def _play_deal(self, number: int, a_seat: int) -> Hand:
        deal = random_deal(random.Random(f"deal {self._terms.seed} {number}"))
        hand = Hand(deal, self._terms.rules.passing_in(number), self._terms.rules)
        self._play_hand(hand, a_seat)
        return hand

    def _play_match(self, number: int, a_seat: int, hands: list[Hand]) -> Match:
        rng = random.Random(f"match {self._terms.seed} {number}")
        match = Match(self._terms.target, self._terms.rules)
        while not match.is_over:
            hand = match.start_hand(random_deal(rng))
            self._play_hand(hand, a_seat, match.totals, match.target)
            match.record(hand)
            hands.append(hand)
        return match

    def _play_hand(
        self, hand: Hand, a_seat: int, totals: Sequence[int] | None = None, target: int | None = None
    ) -> None:
        while not hand.is_over:
            seat = hand.to_pass[0] if hand.turn is None else hand.turn
            self._sides[(seat - a_seat) % 2].move(hand, hand.view(seat, totals, target))
