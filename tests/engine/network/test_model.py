import platform
import random
import re
from dataclasses import replace

import numpy as np
import pytest
from numba import njit

from hearts import Card, Hand, Rules, random_deal
from hearts.engine.determinize import own_position
from hearts.engine.inference.particles import Belief
from hearts.engine.network import features, layout, observation
from hearts.engine.network.layers import new_scratch
from hearts.engine.network.match_features import match_rows
from hearts.engine.network.model import evaluate
from hearts.engine.position import legal
from hearts.engine.weights import shipped
from hearts.rules.cards import to_cards
from tests.engine.positions import keep_view, random_choices


@njit
def compiled_values(network, positions, scratches):
    evaluate(network, positions[0], legal(positions[0]), scratches[0])


@njit
def active_rows(positions, card):
    position = positions[0]
    seen = observation.observe(position)
    rows = features.table_rows(position, seen) + features.card_rows(position, seen, card)
    by_suit = [features.suit_rows(position, seen, suit) for suit in range(4)]
    return seen.role, rows, by_suit, match_rows(position, seen)


def values_of(positions):
    scratches = new_scratch()
    compiled_values(shipped().network, positions, scratches)
    return scratches["values"][0]


def plain_value(positions, card):
    role, rows, by_suit, of_match = active_rows(positions, card)
    layers = shipped().network[role]
    rows += of_match if positions["target"][0] else ()
    inputs = np.bincount([*rows, *np.ravel(by_suit)], minlength=layout.LAYOUT.rows)
    assert len(inputs) == layout.LAYOUT.rows
    first = np.maximum(inputs @ layers["rows"], 0)
    hidden = layers["hidden"].swapaxes(1, 2).reshape(len(first), -1)
    return role, np.maximum(first @ hidden + layers["bias"], 0) @ layers["output"]


def test_the_compiled_network_matches_a_plain_numpy_one():
    roles = set()
    passing = Hand(random_deal(random.Random(1))).view(0)
    in_match = [replace(view, totals=(-20, 45, 45, 95), target=100) for view in random_choices(20)]
    for view in [passing, *in_match, *random_choices(40), *random_choices(20, Rules(jack_of_diamonds=True))]:
        position = own_position(view)
        values = values_of(position)
        for card in view.legal_cards() or to_cards(view.held):
            role, expected = plain_value(position, card.number)
            assert values[card.number] == pytest.approx(expected, abs=1e-3)
            roles.add(role)
    assert roles == set(observation.ROLES)


def test_a_seat_in_a_playout_sees_no_other_hand_or_pass():
    for view in random_choices(40):
        particles = Belief(shipped(), view, 1).draw(5).positions
        for index in range(len(particles)):
            assert (values_of(particles[index : index + 1]) == values_of(own_position(view))).all()


def test_the_network_would_rather_drop_the_queen_on_the_leader_than_end_a_lost_match():
    hand, plays = "QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H 3C", "2C AC 4C 5C AD 4D 5D"

    def urge(*totals):
        values = values_of(own_position(keep_view(hand, plays, totals=totals, target=100)))
        return values[Card("QS").number] - values[Card("5H").number]

    assert urge(50, 40, 80, 80) > 0 > urge(45, 90, 25, 60)


@njit
def suspects(positions):
    return observation.observe(positions[0]).suspects


@pytest.mark.parametrize(
    ("plays", "seats"),
    [
        ("2C AC 4C 5C 4D 5D 6D", 0b111),
        ("2C AC 4C 9D 4D 5D 6D", 0b111),  # the queen can't be dropped on the first trick
        ("2C AC 4C 5C 4D 9C 6D", 0b101),
        ("2C AC 4C 5C 8S AS 9S", 0b011),
    ],
)
def test_a_seat_that_passes_up_a_chance_to_drop_the_queen_is_no_longer_suspected(plays, seats):
    view = keep_view("3C 2D 3D 7D 2S 3S 4S 2H 3H 4H 5H 6H", plays)
    assert suspects(own_position(view)) == seats


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="It reads x86 assembly.")
def test_the_layers_compile_to_packed_arithmetic():
    values_of(own_position(random_choices(1)[0]))
    assembly = compiled_values.inspect_asm(compiled_values.signatures[0])
    assert len(re.findall(r"pmaddwd|vpdpwssd", assembly)) >= 32
    assert len(re.findall(r"paddw", assembly)) >= 32
