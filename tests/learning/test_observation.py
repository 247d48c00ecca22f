import random

import numpy as np
import pytest

from hearts import Hand, IllegalMoveError, Rules, arena, random_deal
from hearts.observation import CARDS, FIELDS, SIZE, PolicyBot, action_mask, observe

VIEW = {
    "seat": 3,
    "passing": "right",
    "hand": ["3S", "AS", "3C", "5C", "2D", "3D", "4D", "5D", "6D", "2H", "3H", "4H"],
    "passed": ["KS", "AH", "KH"],
    "received": ["3C", "2D", "2H"],
    "plays": [[0, "2C"], [1, "AC"], [2, "AD"], [3, "4C"], [1, "4S"], [2, "KS"]],
    "rules": {"queen_breaks_hearts": True},
}


def cards_in(bits):
    return [" ".join(CARDS[n] for n in np.flatnonzero(plane)) for plane in bits.reshape(-1, 52)]


def test_the_fields_are_as_documented():
    observation = observe(VIEW)
    field = {name: observation[place] for name, place in FIELDS.items()}
    assert (observation.shape, observation.dtype, SIZE) == ((705,), np.int8, 705)
    assert cards_in(observation[: FIELDS["winning"].stop]) == [
        "3C 5C 2D 3D 4D 5D 6D 3S AS 2H 3H 4H",
        *("KS KH AH", "3C 2D 2H", "4S KS", "KS"),
    ]
    assert cards_in(field["played"]) == ["4C", "2C", "AC 4S", "AD KS"]
    assert cards_in(field["taken"]) == ["", "", "2C 4C AC AD", ""]
    assert np.argwhere(field["voids"].reshape(4, 4)).tolist() == [[3, 0]]
    assert (field["direction"].tolist(), field["passing"].tolist()) == ([0, 0, 0, 1], [0])
    assert field["rules"].tolist() == [0, 1, 0, 0, 0, 0, 0, 0]
    assert cards_in(action_mask(VIEW)) == ["3S AS"]


def test_each_of_the_first_eight_house_rules_has_its_place():
    names = list(vars(Rules()))
    for place, name in enumerate(names):
        view = Hand(random_deal(random.Random(0)), rules=Rules(**{name: True})).view(0)
        assert observe(view)[FIELDS["rules"]].tolist() == [each == place for each in range(8)]


def test_a_policy_is_a_bot():
    def lowest(observation, mask):
        return mask.argmax()

    class Same:
        def choose_pass(self, view):
            return view.hand[:3]

        def choose_card(self, view):
            return view.legal_cards()[0]

    margins = {arena.play(bot, "medium", deals=4, jobs=1).margin for bot in (PolicyBot(lowest), Same)}
    assert len(margins) == 1
    with pytest.raises(IllegalMoveError, match=r"Action 1 is illegal. You must follow suit.*27 \(3S\)"):
        PolicyBot(lambda observation, mask: 1).choose_card(VIEW)
    stopped = arena.play(PolicyBot(lambda observation, mask: 99), "easy", deals=1, jobs=1).stopped
    assert stopped.message.startswith("In deal 1, A (PolicyBot) gave an illegal answer. Action 99")
