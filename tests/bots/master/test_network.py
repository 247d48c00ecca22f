import platform
import re

import numpy as np
import pytest
from numba import njit

from hearts import Hand, Rules, random_deal
from hearts.bots.master import features
from hearts.bots.master.network import blank_minds, evaluate
from hearts.bots.master.position import legal
from hearts.bots.master.weights import shipped
from hearts.bots.master.worlds import imagine, own_position
from hearts.rules.cards import to_cards
from tests.bots.master.positions import random_choices


@njit
def compiled_values(network, positions, minds):
    evaluate(network, positions[0], legal(positions[0]), minds[0])


@njit
def active_rows(positions, card):
    position = positions[0]
    sight = features.look(position)
    rows = features.table_rows(position, sight) + features.card_rows(position, sight, card)
    return sight.role, rows, [features.suit_rows(position, sight, suit) for suit in range(4)]


def values_of(positions):
    minds = blank_minds()
    compiled_values(shipped().network, positions, minds)
    return minds["values"][0]


def plain_value(positions, card):
    role, rows, by_suit = active_rows(positions, card)
    layers = shipped().network[role]
    inputs = np.bincount([*rows, *np.ravel(by_suit)], minlength=features.ROWS)
    assert len(inputs) == features.ROWS
    first = np.maximum(inputs @ layers["rows"], 0)
    return role, np.maximum(first @ layers["hidden"] + layers["bias"], 0) @ layers["output"]


def test_the_compiled_network_matches_a_plain_numpy_one():
    roles = set()
    passing = Hand(random_deal()).view(0)
    for view in [passing, *random_choices(40), *random_choices(20, Rules(jack_of_diamonds=True))]:
        position = own_position(view)
        values = values_of(position)
        for card in view.legal_cards() or to_cards(view.held):
            role, expected = plain_value(position, card.number)
            assert values[card.number] == pytest.approx(expected, abs=1e-3)
            roles.add(role)
    assert roles == set(features.ROLES)


def test_a_seat_in_a_playout_sees_no_other_hand_or_pass():
    for view in random_choices(40):
        worlds = imagine(shipped(), view, drawn=20, kept=5, seed=1).positions
        for index in range(len(worlds)):
            assert (values_of(worlds[index : index + 1]) == values_of(own_position(view))).all()


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="It reads x86 assembly.")
def test_the_layers_compile_to_packed_arithmetic():
    values_of(own_position(random_choices(1)[0]))
    assembly = compiled_values.inspect_asm(compiled_values.signatures[0])
    packed, single = (len(re.findall(rf"(?:add|mul)\d*{kind}\b", assembly)) for kind in ("ps", "ss"))
    assert packed > 5 * single
