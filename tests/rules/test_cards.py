import copy
import json
import pickle
import random
import subprocess
import sys

import pytest

from hearts import Card, Hand, InvalidInputError, Rules, random_deal
from hearts.rules.cards import DECK, to_cards, to_set
from hearts.rules.errors import InvalidCardError, InvalidDealError


@pytest.mark.parametrize(
    ("typed", "name"),
    [("qs", "QS"), ("10h", "TH"), ("Q♠", "QS"), (" td ", "TD"), ("10♥\ufe0f", "TH"), ("a♢", "AD")],
)
def test_cards_are_read_as_people_type_them(typed, name):
    assert str(Card(typed)) == name


@pytest.mark.parametrize("typed", ["", "Q", "1S", "QX", "QSS", "SQ", "100H", 12, None, ["QS"], "Q" * 9999])
def test_anything_else_is_refused_briefly(typed):
    with pytest.raises(InvalidCardError, match="is not a card") as refusal:
        Card(typed)
    assert len(str(refusal.value)) < 100


def test_a_card_survives_json_copying_and_sets():
    card = Card("TD")
    assert (json.dumps(card), card.label) == ('"TD"', "10♦")
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card
    assert to_cards(to_set(DECK)) == DECK


def test_a_seed_fixes_a_deal_and_no_seed_does_not():
    assert random_deal(random.Random(1)) == random_deal(random.Random(1))
    assert random_deal() != random_deal()


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (None, "4 seats"),
        ([DECK[:13]] * 3, "4 seats, not 3"),
        ([DECK[:12], DECK[12:26], DECK[26:39], DECK[39:]], "Seat 0 is dealt 12"),
        ([DECK[:13]] * 4, "2♣ is dealt twice"),
    ],
)
def test_a_bad_deal_names_its_cause(deal, cause):
    with pytest.raises(InvalidDealError, match=cause):
        Hand(deal)


def test_bad_options_name_their_cause():
    with pytest.raises(InvalidInputError, match="not 'up'"):
        Hand(random_deal(), passing="up")
    with pytest.raises(InvalidInputError, match="true or false"):
        Rules(moon_subtracts="no")


def test_importing_hearts_loads_the_rules_only():
    listing = "import hearts, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    assert {name.split(".")[1] for name in modules if name.startswith("hearts.")} == {"rules", "i18n"}
    assert not {"numpy", "babel"} & set(modules)
