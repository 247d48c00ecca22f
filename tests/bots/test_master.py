import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import median

import pytest

from hearts import Card, Hand, HeartsError, Rules, arena, random_deal
from hearts.bots import master
from hearts.bots.master import Master, appraise
from hearts.engine.search.goals import goal_of
from tests.engine.positions import keep_view, random_choices, random_hand


@pytest.mark.slow
def test_master_beats_hard():
    result = arena.play(partial(Master, effort=0.05), "hard", deals=60, seed=1, jobs=1)
    assert result.margin > result.ci95


def test_a_seed_fixes_every_choice_on_any_thread():
    views, bot = random_choices(24), Master(7, effort=0.2)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, views)) == [Master(7, effort=0.2).choose(view) for view in views]


@pytest.mark.parametrize("effort", [-1, float("nan"), 1e9, "2", None])
def test_a_senseless_effort_is_refused(effort):
    with pytest.raises(HeartsError, match="effort is from 0 to 100"):
        Master(effort=effort)


def test_it_goes_for_the_jack_of_diamonds_when_it_scores():
    view = partial(keep_view, "3D KD 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H", "2C AC 4C 5C 4D JD 9D")
    assert Master(1).choose_card(view(rules={"jack_of_diamonds": True})) == "KD"
    assert appraise(view(rules={"jack_of_diamonds": True}))[1].loss > appraise(view())[1].loss + 6


def queen_to_give(totals):
    """Seat 0 can't follow, and holds a queen that is safe to keep. Seat 1 is winning the trick."""
    hand, plays = "QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 5H 3C", "2C AC 4C 5C AD 4D 5D"
    return Master(1).choose_card(keep_view(hand, plays, totals=totals, target=100)) == "QS"


def test_it_saves_the_queen_for_the_leader():
    assert queen_to_give([50, 40, 80, 80])
    assert not queen_to_give([50, 80, 40, 80])


def test_it_ends_only_a_match_that_it_would_win():
    assert queen_to_give([20, 90, 60, 60])
    assert not queen_to_give([45, 90, 25, 60])


@pytest.mark.parametrize("rules", [Rules(), Rules(True, True, True, True)])
def test_an_appraisal_covers_every_legal_card_from_best_to_worst(rules):
    for view in random_choices(8, rules):
        options = appraise(view)
        assert sorted(option.cards[0] for option in options) == sorted(view.legal_cards())
        assert (options[0].loss, options[0].noise) == (0, 0)
        assert [option.loss for option in options] == sorted(option.loss for option in options)
        assert all(option.points - options[0].points == pytest.approx(option.loss) for option in options)


def test_an_appraisal_ignores_the_match():
    view = random_choices(9)[-1]
    assert appraise(replace(view, totals=(90, 10, 50, 99), target=100)) == appraise(view)


def test_the_last_card_is_appraised_at_its_score():
    hand = random_hand(3, 51)
    seat, (option,) = hand.turn, appraise(hand.view(hand.turn))
    hand.play(option.cards[0])
    assert option.points == pytest.approx(hand.scores[seat])


def test_taking_the_queen_for_nothing_is_a_loss_well_beyond_the_noise():
    *_, worst = appraise(keep_view("3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H", "2C AC 4C 5C 4S KS QS"))
    assert worst.cards == ("AS",)
    assert worst.loss > 8 > worst.noise


def test_an_included_pass_is_valued_without_moving_the_others():
    view = Hand(random_deal(random.Random(1))).view(0)
    lowest = tuple(sorted(sorted(view.hand, key=lambda card: card.rank)[:3], key=lambda card: card.number))
    alone, included = appraise(view), appraise(view, include=lowest)
    assert [option for option in included if option.cards != lowest] == alone
    assert included[-1].cards == lowest
    assert appraise(view, include=alone[1].cards) == alone


@pytest.mark.parametrize(
    ("include", "sentence"),
    [
        (["2C"], "exactly three"),
        (["2C", "2C", "3C"], "exactly three"),
        (["2C", "3C", "AH"], "don't hold the A♥"),
    ],
)
def test_an_impossible_pass_is_refused(include, sentence):
    deal = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDSH"]
    with pytest.raises(HeartsError, match=sentence):
        appraise(Hand(deal).view(0), include)


def test_there_is_nothing_to_appraise_out_of_turn():
    hand = random_hand(0, 5)
    with pytest.raises(HeartsError, match="no choice to make"):
        appraise(hand.view((hand.turn + 1) % 4))


def test_ducking_a_trick_that_would_stop_a_moon_is_a_loss_but_never_an_impossible_one():
    hands = (random_hand(seed, 29 + seed % 16) for seed in range(4000))
    views = (view for hand in hands if goal_of(view := hand.view(hand.turn)).ducks)
    worst_losses = [appraise(view)[-1].loss for view in islice(views, 8)]
    assert len(worst_losses) == 8
    assert median(worst_losses) >= 1
    assert max(worst_losses) <= 26


def test_a_card_that_looks_obvious_to_the_network_is_still_checked(monkeypatch):
    view = keep_view("3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H", "2C AC 4C 5C 4S KS QS")
    misled = {Card("AS").bit: 0.0, Card("3S").bit: 5.0}
    monkeypatch.setattr(master, "options_of", lambda network, view: misled)
    assert Master(1).choose_card(view) == "3S"
