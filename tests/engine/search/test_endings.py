from dataclasses import replace
from itertools import islice

import pytest

from hearts import Rules, bots, coach
from hearts.bots.master import appraise
from hearts.engine.sampling import count_deals, every_deal
from hearts.engine.search import endings as solver
from hearts.engine.search.endings import candidates, unbeaten_cards
from hearts.engine.search.goals import goal_of
from hearts.rules.cards import to_set
from hearts.rules.options import RULE_NAMES
from tests.engine.endings import endings, fitting_deals, for_the_hand, unbeaten_by_brute_force

EACH_RULE = [
    Rules(),
    *(Rules(**{name: True}) for name in RULE_NAMES),
    Rules(**dict.fromkeys(RULE_NAMES, True)),
    Rules(jack_of_diamonds=True, shoot_the_sun=True, safe_moon=True, exact_target=True),
]
each_rule = pytest.mark.parametrize(
    "rules", EACH_RULE, ids=lambda rules: "+".join(rules.in_force) or "standard"
)
each_goal = pytest.mark.parametrize("match", [False, True], ids=["hand", "match"])


def small(views, most_deals):
    return (view for view in views if count_deals(view) <= most_deals)


def decided(views):
    """The views in which some card is beaten."""
    return (view for view in views if candidates(view, goal_of(view)) != view.legal)


def check_against_brute_force(views):
    ruled_out = 0
    for view in views:
        unbeaten = to_set(unbeaten_by_brute_force(view))
        assert unbeaten_cards(view, goal_of(view)) == unbeaten, view
        ruled_out += unbeaten != view.legal
    assert ruled_out


@each_rule
@each_goal
def test_the_unbeaten_cards_are_those_of_brute_force(rules, match):
    check_against_brute_force(
        [
            *islice(endings(rules.flags, 2, rules, match), 20),
            *islice(small(endings(rules.flags, 3, rules, match), 30), 4),
        ]
    )


@pytest.mark.slow
@each_rule
@each_goal
@pytest.mark.parametrize(("cards", "most_deals", "views"), [(2, 90, 150), (3, 200, 20), (4, 10, 6)])
def test_they_are_in_longer_endings_too(rules, match, cards, most_deals, views):
    found = small(endings(100 + rules.flags, cards, rules, match), most_deals)
    check_against_brute_force([*islice(found, views), next(decided(found))])


@pytest.mark.parametrize(
    ("rule", "match"), [("shoot_the_sun", False), ("safe_moon", True), ("exact_target", True)]
)
def test_they_are_where_a_house_rule_changes_the_answer(rule, match):
    def matters(view):
        usual = replace(view, rules=Rules())
        return unbeaten_cards(view, goal_of(view)) != unbeaten_cards(usual, goal_of(usual))

    views = endings(7, 2, Rules(**{rule: True}), match)
    on_a_moon = (view for view in views if rule == "exact_target" or view.table.lantern is not None)
    for view in islice(filter(matters, on_a_moon), 3):
        assert unbeaten_cards(view, goal_of(view)) == to_set(unbeaten_by_brute_force(view)), view


def test_every_deal_that_fits_is_counted_and_listed_once():
    for view in islice(endings(1, 3), 25):
        assert sorted(every_deal(view)) == sorted(fitting_deals(view))
        assert count_deals(view) == len(fitting_deals(view))


@each_goal
def test_an_ending_of_three_tricks_is_within_the_bound(match):
    assert all(unbeaten_cards(view, goal_of(view)) for view in islice(endings(2, 3, match=match), 100))


def test_no_card_is_ruled_out_on_an_unfinished_search(monkeypatch):
    view = next(decided(endings(3, 3)))
    monkeypatch.setattr(solver, "MOST_CARDS_PLAYED", 3)
    assert unbeaten_cards(view, goal_of(view)) is None
    assert candidates(view, goal_of(view)) == view.legal


@each_goal
@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True)], ids=["standard", "jack"])
def test_expert_master_and_the_hint_never_choose_a_beaten_card(rules, match):
    for view in islice(decided(small(endings(4, 2, rules, match), 30)), 20):
        good = unbeaten_by_brute_force(view)
        assert bots.create("expert", 1).choose_card(view) in good, view
        assert bots.create("master", 1).choose_card(view) in good, view
        assert coach.hint(view).cards[0] in good, view


def test_a_review_never_ranks_a_beaten_card_first():
    for view in islice(decided(endings(5, 2, Rules(jack_of_diamonds=True))), 15):
        assert appraise(view)[0].cards[0] in unbeaten_by_brute_force(view), view


@pytest.mark.parametrize(
    "shooting", [pytest.param(True, marks=pytest.mark.slow), False], ids=["its own", "another's"]
)
def test_the_match_overrules_the_hand_where_a_moon_is_on(shooting):
    def conflict(view):
        if view.table.lantern is None or (view.table.lantern == view.seat) != shooting:
            return False
        alone = for_the_hand(view)
        return not candidates(view, goal_of(view)) & candidates(alone, goal_of(alone))

    for view in islice(filter(conflict, endings(6, 2, match=True)), 2):
        for level in ("expert", "master"):
            assert bots.create(level, 1).choose_card(view) in unbeaten_by_brute_force(view), view
