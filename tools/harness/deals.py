"""Deals and hands for the rule tests."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations

from hearts import Hand, Rules, random_deal
from hearts.rules import Card, View
from hearts.rules.bits import CardSet
from hearts.rules.cards import DECK, Deal, parse_cards, parse_deal, to_cards, to_set
from hearts.rules.options import RULE_NAMES


def deal_with(*holdings: str) -> list[list[Card]]:
    """A deal in which each seat holds the cards named for it, filled up in deck order."""
    seats = [list(parse_cards(cards.split())) for cards in (*holdings, "", "", "", "")[:4]]
    rest = [card for card in DECK if not any(card in cards for cards in seats)]
    for cards in seats:
        while len(cards) < 13:
            cards.append(rest.pop(0))
    return seats


def suit(letter: str, ranks: str = "23456789TJQKA") -> str:
    return " ".join(rank + letter for rank in ranks)


def lopsided_deal(rng: random.Random) -> Deal:
    """A whole suit to each seat, with a few cards swapped, so that voids and moons are common."""
    suits = rng.sample(range(4), 4)
    deck = [card for number in suits for card in DECK if card.suit == number]
    for _ in range(rng.randrange(20)):
        one, other = rng.sample(range(52), 2)
        deck[one], deck[other] = deck[other], deck[one]
    return parse_deal(deck[start : start + 13] for start in range(0, 52, 13))


def any_deal(rng: random.Random) -> Deal:
    return rng.choice([random_deal, lopsided_deal])(rng)


def played(deal: Sequence[Sequence[str]], cards: str, **rules: bool) -> Hand:
    hand = Hand(deal, "keep", Rules(**rules))
    for card in cards.split():
        hand.play(card)
    return hand


def fitting_deals(view: View) -> list[tuple[CardSet, ...]]:
    """Every way in which the unplayed cards could lie, given what the view knows."""
    possible, sizes = view.knowledge.possible, view.knowledge.sizes
    deals: list[tuple[CardSet, ...]] = [()]
    for seat in range(4):
        deals = [
            (*deal, to_set(cards))
            for deal in deals
            for cards in combinations(to_cards(possible[seat] & ~sum(deal)), sizes[seat])
        ]
    return deals


def random_rules(rng: random.Random) -> Rules:
    return Rules(*(rng.random() < 0.3 for _ in RULE_NAMES))


def rules_of(*names: str) -> Rules:
    return Rules(**dict.fromkeys(names, True))


SUN = [suit("C"), suit("D"), suit("S"), suit("H")]
"""Seat 0 takes every trick."""
MOON = [
    "2C AD " + suit("C", "456789TJQKA"),
    "3C " + suit("D", "23456789TQK") + " 2H",
    suit("S"),
    "JD " + suit("H", "3456789TJQKA"),
]
"""Seat 1 takes the first trick, with the J♦, and seat 0 takes the rest."""
SPLIT = ["2C AD " + suit("C", "456789TJQKA"), "3C " + suit("D", "23456789TJQK"), suit("S"), suit("H")]
"""Seat 1 takes the first trick, with the one heart that seat 3 has to play, and seat 0 takes the rest."""


def finished(
    line: Sequence[str], rules: Rules, totals: Sequence[int] | None = None, target: int | None = None
) -> Hand:
    """The hand in which the seats hold these cards, and each plays the first of them that it may."""
    seats = [cards.split() for cards in line]
    hand = Hand(seats, "keep", rules, totals, target)
    while hand.turn is not None:
        hand.play(next(card for card in seats[hand.turn] if card in hand.legal_cards()))
    return hand


def random_positions(rng: random.Random) -> Iterator[Hand]:
    """One hand under random house rules, yielded before every move and at the end."""
    rules = random_rules(rng)
    hand = Hand(any_deal(rng), rng.choice(["left", "right", "across", "keep"]), rules)
    while hand.to_pass:
        yield hand
        seat = rng.choice(hand.to_pass)
        hand.pass_cards(seat, rng.sample(hand.deal[seat], 3))
    while not hand.is_over:
        yield hand
        hand.play(rng.choice(hand.legal_cards()))
    yield hand
