from dataclasses import replace

import pytest

from hearts import Rules, bots
from tests.bots.views import after, choices, passer

MEDIUM = bots.create("medium", 0)
HAND = "2C 3C KC 4D 5D JD 2S 3S 4S 5S QS 6H AH"


def test_easy_passes_any_card_and_varies_its_plays():
    players = [bots.create("easy", seed) for seed in range(60)]
    assert {card for bot in players for card in bot.choose_pass(passer(HAND))} == set(HAND.split())
    view = after(["2C", "3C 7C KC", "4C 5C 6C 8C 9C TC JC QC AC"], "2C")
    assert {bot.choose_card(view) for bot in players} == set(view.legal_cards())


def test_medium_passes_the_queen_and_its_top_ranks():
    assert MEDIUM.choose_pass(passer(HAND)) == ["KC", "QS", "AH"]


def test_medium_keeps_the_jack_only_when_it_scores():
    low = "2C 3C 4C 4D 5D JD 2S 3S 4S 5S 6S 6H 7H"
    assert "JD" in MEDIUM.choose_pass(passer(low))
    assert "JD" not in MEDIUM.choose_pass(passer(low, Rules(jack_of_diamonds=True)))


@pytest.mark.parametrize(
    ("spades", "lead", "expected"),
    [("3S 8S JS", "9S", "8S"), ("3S QS KS", "AS", "QS"), ("QS KS", "9S", "KS"), ("TS QS", "9S", "TS")],
)
def test_medium_ducks_high_and_unloads_the_queen_only_under_a_higher_spade(spades, lead, expected):
    view = after(["2C", f"AC {lead}", f"3C {spades} 2H 3H 4H 5H 6H 7H 8H 9H TH", "4C"], f"2C AC 3C 4C {lead}")
    assert MEDIUM.choose_card(replace(view, hand=tuple(c for c in view.hand if c in spades))) == expected


def test_medium_remembers_nothing_of_earlier_tricks():
    compared = 0
    for _, view in choices(seed=1, hands=20):
        if len(view.plays) > 8:
            forgetful = replace(view, plays=view.plays[4 * (len(view.table.tricks) - 1) :])
            # With a partner it heeds the lantern, which anyone can see.
            is_alike = not view.rules.partners or forgetful.table.lantern == view.table.lantern
            if is_alike and forgetful.legal_cards() == view.legal_cards():
                compared += len(view.legal_cards()) > 1
                assert MEDIUM.choose_card(forgetful) == MEDIUM.choose_card(view)
    assert compared > 200
