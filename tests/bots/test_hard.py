import pytest

from hearts import Rules, bots
from hearts.engine.heuristics.odds import can_run
from hearts.engine.heuristics.sight import sight_of
from hearts.rules.bits import QUEEN_OF_SPADES, above, below
from tests.bots.views import after, blunders, choices, passer, turned
from tools.harness.deals import suit

HARD = bots.create("hard", 0)
SIDE_SUITS = ["KC", "3C", "AD", "4D", "KH", "5H", "9C", "8D", "9H", "7C", "6D", "7H"]


def pass_with(spades):
    return HARD.choose_pass(passer(" ".join([*spades.split(), *SIDE_SUITS][:13])))


@pytest.mark.parametrize(
    ("spades", "passed"),
    [
        ("QS", "QS"),
        ("2S 3S QS", "QS"),
        ("2S QS AS", "QS AS"),
        ("2S KS AS", "KS AS"),
        ("2S 3S 4S 5S QS", ""),
        ("2S 3S 4S QS KS AS", ""),
        ("2S 3S 4S 5S AS", ""),
        ("2S JS", ""),
    ],
)
def test_spade_length_decides_the_pass(spades, passed):
    assert [card for card in pass_with(spades) if card.endswith("S")] == passed.split()


def test_it_keeps_the_jack_and_its_catchers_when_the_jack_scores():
    cards = "2C 3C 9C JD AD 2S 3S 4S 5S 2H 3H 8H 9H"
    assert "AD" in HARD.choose_pass(passer(cards))
    assert not {"JD", "AD"} & set(HARD.choose_pass(passer(cards, Rules(jack_of_diamonds=True))))


def test_it_smokes_out_the_queen_unless_it_holds_her():
    leader = "AC 5C 6C 2D 7D 9D 4S 7S 3H 4H 5H 6H"
    hunting = after(["2C", f"{leader} 8S", "3C QS", "4C"], "2C AC 3C 4C")
    guarding = after(["2C", f"{leader} QS", "3C", "4C"], "2C AC 3C 4C")
    assert HARD.choose_card(hunting) in ("4S", "7S", "8S")
    assert not HARD.choose_card(guarding).endswith("S")


def test_it_takes_the_jack_only_when_it_scores():
    holdings = ["2C", "AC 5D", "3C JD 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "4C 2D AD"]
    assert HARD.choose_card(after(holdings, "2C AC 3C 4C 5D JD", jack_of_diamonds=True)) == "AD"


def test_it_stops_a_moon_from_any_seat_alike():
    for view, good in blunders("stop-the-moon"):
        assert all(HARD.choose_card(turned(view, steps)) in good for steps in range(4))


def test_no_choice_depends_on_the_seats_number():
    for _, view in choices(seed=4, hands=8):
        assert HARD.choose(turned(view, 1 + len(view.plays) % 3)) == HARD.choose(view)


def test_it_never_chases_a_dead_moon():
    ducks = 0
    for _, view in choices(seed=5, hands=220):
        table = view.table
        if view.rules.jack_of_diamonds or view.rules.partners or sum(map(bool, table.points)) < 2:
            continue
        assert not can_run(sight_of(view))
        trick = table.played & ~table.gathered
        if table.best and (trick & QUEEN_OF_SPADES or table.best.card.endswith("H")):
            best = table.best.card.number
            if view.held & below(best) and view.held & above(best):
                ducks += 1
                assert HARD.choose_card(view).bit & below(best)
    assert ducks > 50


def test_a_moon_is_in_hand_only_when_no_card_held_can_be_beaten():
    unbeatable = after(["AC " + suit("H", "3456789TJQKA"), "2C 2H", "3C", "4C"], "2C 3C 4C AC")
    one_loser = after(["AC " + suit("H", "2456789TJQKA"), "2C 3H", "3C", "4C"], "2C 3C 4C AC")
    assert can_run(sight_of(unbeatable))
    assert not can_run(sight_of(one_loser))


def test_it_keeps_its_top_heart_from_a_seat_that_threatens_a_moon():
    holdings = [suit("C"), "2H 3H 4H 9H AH " + suit("D", "23456789"), "5H 6H 7H 8H TH JH", "QS QH KH"]
    calm = after(holdings, "2C 9D TD AS 3C")
    wary = after(holdings, "2C 9D TD AS 3C 2H 5H QS 4C")
    assert HARD.choose_card(calm) == "AH"
    assert HARD.choose_card(wary) != "AH"
