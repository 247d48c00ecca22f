"""A hand of which only some cards are known."""

from dataclasses import replace
from itertools import permutations

import pytest

from hearts.rules import Card, Hand, HeartsError, Passing, Rules
from hearts.rules.cards import parse_cards, to_cards, to_set
from hearts.rules.errors import InvalidPositionError
from hearts.rules.position import Move, Position
from tests.support.positions import cut, random_hand, rewound

MINE = parse_cards(["2C", "5C", "2D", "4D", "7D", "2S", "3S", "4S", "5S", "QS", "2H", "5H", "8H"])


def kept(plays):
    """`plays` are a seat's number and a card each."""
    moves = tuple(Move(int(word[0]), (Card(word[1:]),)) for word in plays.split())
    return Position(0, Passing.KEEP, (MINE, (), (), ()), moves, names=("", "Fennel", "Olwen", "Pip"))


@pytest.mark.parametrize("seed", range(8))
def test_with_every_card_known_it_agrees_with_the_referee(seed):
    hand = random_hand(seed)
    for at in range(52):
        position, real = cut(hand, at, knows="all"), rewound(hand, at)
        assert position.to_move == [real.turn]
        assert list(to_cards(position.possible(real.turn))) == real.legal_cards()
        assert position.view(real.turn) == real.view(real.turn)
    assert cut(hand, 52).to_move == []


@pytest.mark.parametrize("seed", range(8))
def test_from_one_seat_the_real_card_is_always_possible(seed):
    hand = random_hand(seed)
    for at, (seat, card) in enumerate(hand.table.plays):
        position = cut(hand, at, seed % 4)
        assert seat in position.to_move
        assert position.possible(seat) & card.bit
        if seat == position.seat:
            assert position.view(seat) == rewound(hand, at).view(seat)


@pytest.mark.parametrize("seed", range(3, 60, 4))
def test_a_card_is_possible_just_if_some_deal_lets_the_referee_allow_it(seed):
    hand, at = random_hand(seed), 44 + seed % 3
    done, left = hand.table.plays[:at], hand.table.plays[at:]
    seats, cards = zip(*(play for play in left if play.seat), strict=True)
    allowed = set()
    for order in set(permutations(seats)):
        plays = [*done, *(play for play in left if not play.seat), *zip(order, cards, strict=True)]
        other = Hand([[card for by, card in plays if by == seat] for seat in range(4)], "keep", hand.rules)
        try:
            for _, card in done:
                other.play(card)
        except HeartsError:
            continue
        allowed |= set(other.legal_cards())
    assert cut(hand, at).possible(left[0].seat) == to_set(allowed)


def test_two_other_hands_tell_the_third_but_not_its_pass():
    hand = random_hand(0)
    at = next(at for at, (seat, _) in enumerate(hand.table.plays) if seat == 2 and at > 8)
    whole = cut(hand, at, knows="held")
    position = replace(whole, held=(*whole.held[:2], (), whole.held[3]))
    assert cut(hand, at).view(2) is None
    assert position.view(2) == replace(
        rewound(hand, at).view(2), passing=Passing.KEEP, passed=(), received=()
    )


def test_the_passes_are_asked_for_in_turn_and_then_the_leader():
    position = replace(kept(""), passing=Passing.LEFT)
    assert (position.to_move, position.possible(0)) == ([0], to_set(MINE))
    position = position.after(Move(0, parse_cards(["2H", "5H", "QS"])))
    assert (position.to_move, len(to_cards(position.possible(3)))) == ([3], 39)
    assert position.after(Move(3, parse_cards(["AH", "KH", "AS"]))).to_move == [0]
    given = replace(position, moves=(Move(0, MINE[:3]), Move(3, parse_cards(["AH", "KH", "AS"]))))
    assert given.to_move == [1]
    assert replace(kept(""), deal=((Card("3C"), *MINE[1:]), (), (), ())).to_move == [1, 2, 3]


@pytest.mark.parametrize(
    ("plays", "cause"),
    [
        ("02C 1AC 23D 3KC 1QC 2JC", "The J♣ at trick 2 is impossible. Olwen showed no clubs at trick 1."),
        ("02C 1AC 23C 3KC 1AH 23H 34H 02H 1AD", "Fennel had nothing but point cards at trick 2."),
        ("02C 1AC 2AC", "It was played at trick 1."),
        ("02C 2AC", "out of turn"),
        ("02C 15C", "You hold it."),
        ("02C 1AC 23C 3KC 1AD 23D 35D 0KD", "You don't hold the K♦."),
        ("02C 1AC 23C 3KC 1AD 23D 35D 0QS", "You must follow suit: diamonds were led."),
        ("13C", "The 2♣ leads the first trick."),
        ("02C 1AD 2KD 3QD", "The Q♦ at trick 1 is impossible. No deal fits"),
    ],
)
def test_an_impossible_play_gets_its_cause(plays, cause):
    with pytest.raises(InvalidPositionError) as raised:
        kept(plays)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deal": (MINE[1:], (), (), ())}, "dealt 13 cards"),
        ({"deal": (MINE, MINE, (), ())}, "2♣ is dealt twice"),
        ({"held": ((), MINE[:1], (), ())}, "2♣ is in two hands"),
        ({"held": ((Card("AS"),), (), (), ())}, "more than 13"),
        ({"moves": (Move(0, MINE[:3]),)}, "nobody passes"),
        ({"passing": Passing.LEFT, "rules": Rules(no_passing=True)}, "house rules have none"),
        ({"passing": Passing.LEFT, "moves": (Move(0, MINE[:2]),)}, "exactly three"),
        ({"passing": Passing.LEFT, "moves": (Move(0, MINE[:1]),)}, "before any card"),
        ({"passing": Passing.LEFT, "moves": (Move(3, MINE[:3]),)}, "wasn't dealt it"),
    ],
)
def test_impossible_cards_get_their_cause(change, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        replace(kept(""), **change)
