"""Whether a position makes a puzzle. The cheap tests come first."""

from collections.abc import Callable, Iterator
from itertools import combinations

from hearts import bots
from hearts.bots.master import Master
from hearts.coach.choice import SMALLEST_LESSON, is_mistake
from hearts.coach.spot import QUEEN, Spot
from hearts.coach.study import Study
from hearts.engine.search.appraisal import Appraisal
from hearts.puzzles.puzzle import Puzzle, key_of
from hearts.rules import Card, View
from hearts.rules.bits import BIG_SPADES, HEARTS, SMALL_SPADES
from hearts.rules.cards import to_cards, to_set
from tools.mining.positions import ranked

Wanted = Callable[[View, str, list[list[str]]], bool]
"""Whether there is room for a puzzle of this theme, with these right answers."""

EFFORT = 3
_MOST_PASSES = 6
"""That don't play alike. One pass is seldom a point ahead of the other 285, so a few runners-up are right."""


def verified_puzzle(view: View, wanted: Wanted) -> Puzzle | None:
    likely = ranked(view)[0]
    if not view.must_pass and not any(
        wanted(view, each, [list(likely)]) for each in _possible_themes(view, *likely)
    ):
        return None
    study = Study(view)
    if not _stands_out(study.appraisal):
        return None
    choice, _, reason = study.judge(study.best)
    if not (reason and choice.plan and wanted(view, choice.plan, [list(study.best)])) or reason.is_faint:
        return None
    second = Appraisal(view, seed=1)
    if second.best != study.appraisal.best or not _stands_out(second):
        return None
    accepted = _right_answers(study)
    if (
        not accepted
        or not wanted(view, choice.plan, accepted)
        or not solves(Master(1, EFFORT), view, accepted)
    ):
        return None
    ladder = [bots.create("medium"), bots.create("hard"), bots.create("expert", 0), Master(0, effort=0)]
    difficulty = 1 + sum(not solves(bot, view, accepted) for bot in ladder)
    return Puzzle(key_of(view), choice.plan, difficulty, view.to_json(), accepted)


def solves(bot: bots.Bot, view: View, accepted: list[list[str]]) -> bool:
    return list(to_cards(to_set(bot.choose(view)))) in accepted


def _possible_themes(view: View, card: Card) -> Iterator[str]:
    """A guess from the network's card, which saves a search when these themes are full."""
    spot, lantern = Spot(view), view.table.lantern
    is_discard = bool(spot.trick) and not spot.follows
    possible = {
        "play_the_score": view.target,
        "dump_queen": card == QUEEN,
        "shed_big_spade": card.bit & BIG_SPADES and spot.queen_is_out,
        "flush_queen": card.bit & SMALL_SPADES and spot.queen_is_out and not spot.trick,
        "guard_queen": QUEEN in view.hand and card != QUEEN and not spot.follows,
        "make_void": not spot.follows and spot.held(card.suit) <= 2,
        "give_points": is_discard and card.suit == HEARTS,
        "shoot_moon": lantern == view.seat,
        "stop_moon": lantern not in (None, view.seat),
        "keep_stopper": lantern not in (None, view.seat) and is_discard,
        "duck": spot.follows,
        "exit": not spot.trick,
        "shed_winner": spot.lower(card) > spot.higher(card),
        "keep_exit": any(each.suit == card.suit and each.rank < card.rank for each in view.hand)
        and len(view.hand) < 7,
    }
    return (theme for theme, is_possible in possible.items() if is_possible)


def _stands_out(appraisal: Appraisal) -> bool:
    """Whether every card that doesn't play like the best is a lesson, or every pass but a few."""
    near = {
        appraisal.move_for(to_set(option.cards))
        for option in appraisal.options()
        if option.loss < max(SMALLEST_LESSON, option.noise)
    }
    return len(near) <= (_MOST_PASSES if appraisal.view.must_pass else 1)


def _right_answers(study: Study) -> list[list[str]]:
    """Every choice that the coach doesn't call a mistake, best first, or nothing if there are too many."""
    view, right = study.view, [study.best]
    for cards in combinations(view.hand, 3) if view.must_pass else zip(view.legal_cards()):
        if cards != study.best and not is_mistake(study.appraisal.option(to_set(cards))):
            right.append(cards)
            if len({study.appraisal.move_for(to_set(each)) for each in right}) > _MOST_PASSES:
                return []
    return [list(cards) for cards in right]
