import random
from itertools import islice

import pytest

from hearts import Hand, Rules, random_deal
from hearts.bots.master import appraise, forecast
from hearts.engine.sampling import count_deals
from hearts.rules import bits, laws
from hearts.rules.table import Table
from tests.engine.endings import endings
from tests.engine.positions import keep_view, random_choices


def test_it_tells_taking_the_queen_from_ducking_her():
    hand, plays = "3S AS 3C 2D 3D 4D 5D 6D 2H 3H 4H 5H", "2C AC 4C 5C 4S KS QS"
    view = keep_view(hand, plays, totals=[10, 60, 90, 60], target=100)
    by_card = {each.cards[0]: each for each in forecast(view)}
    duck, take = by_card["3S"], by_card["AS"]
    assert (duck.takes_queen, take.takes_queen) == pytest.approx((0, 1))
    assert duck.wins_match == pytest.approx(1 - duck.suffers_moon)
    assert duck.wins_match > 0.5 > take.wins_match
    assert duck.score == pytest.approx(26 * duck.suffers_moon + duck.hearts)
    assert take.score == pytest.approx(13 + take.hearts)


def test_each_line_starts_with_its_card_fits_the_view_and_settles_the_hand():
    for view in random_choices(44)[3::10]:
        forecasts = forecast(view)
        assert sorted(each.cards[0] for each in forecasts) == sorted(view.legal_cards())
        for each in forecasts:
            table = view.table.copy()
            assert each.line[0] == (view.seat, each.cards[0])
            for play in each.line:
                assert play.seat == table.turn
                assert play.card.bit & view.knowledge.possible[play.seat] & ~table.played
                assert not play.card.bit & table.ruled_out[play.seat]
                table.add(play)
            assert table.is_settled
            assert each.wins_match == each.ends_match == 0


def test_the_figures_are_the_referees_once_nothing_is_hidden():
    views = endings(1, 2, Rules(jack_of_diamonds=True), match=True)
    moons = 0
    for view in islice((view for view in views if len(view.plays) == 47 and one_deal_fits(view)), 12):
        for each in forecast(view):
            table = Table(view.rules, view.plays + each.line)
            own, totals = table.taken[view.seat], tuple(map(sum, zip(view.totals, table.scores, strict=True)))
            winner = laws.match_winner(totals, view.target, view.rules.flags)
            moons += table.shooter is not None
            assert [each.score, each.hearts, each.takes_queen] == pytest.approx(
                [
                    table.scores[view.seat],
                    bits.count(own & bits.ALL_HEARTS),
                    bool(own & bits.QUEEN_OF_SPADES) + 0,
                ]
            )
            chances = [each.shoots_moon, each.suffers_moon, each.wins_match, each.ends_match]
            moon = [table.shooter == view.seat, table.shooter not in (None, view.seat)]
            assert [round(chance, 9) for chance in chances] == [
                *moon,
                winner == view.seat,
                winner != laws.NOBODY,
            ]
    assert moons


def one_deal_fits(view):
    return count_deals(view) == 1


def test_passes_are_forecast_from_the_first_lead():
    view = Hand(random_deal(random.Random(1))).view(0)
    forecasts = forecast(view, include=view.hand[:3])
    assert {each.cards for each in forecasts} == {each.cards for each in appraise(view, view.hand[:3])}
    assert all(each.line[0].card == "2C" for each in forecasts)
