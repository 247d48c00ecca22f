"""Exact endings: the cards that can be ruled out by trying every deal and every legal continuation.

A card is ruled out only if, deal by deal, another's worst result is at least its best. That holds however
anyone plays on, so no seat is assumed to see a hidden card. Playouts choose among the cards that are left.
"""

from itertools import islice

import numpy as np
from numpy.typing import NDArray

from hearts.engine.determinize import own_position
from hearts.engine.heuristics.foresight import hopeful_cards
from hearts.engine.heuristics.odds import partner_is_sure
from hearts.engine.heuristics.sight import ME, sight_of
from hearts.engine.jit import kernel
from hearts.engine.position import (
    POSITION,
    Positions,
    distinct,
    four,
    is_settled,
    legal,
    move,
    representative,
    scores,
)
from hearts.engine.sampling import count_deals, every_deal
from hearts.engine.search.goals import Goal
from hearts.engine.search.standings import margin, win_chance
from hearts.rules import View
from hearts.rules.bits import QUEEN_OF_SPADES, CardSet, lowest
from hearts.rules.cards import to_cards

MOST_DEALS = 1680
"""As many as can fit a view when each other seat holds three cards."""
MOST_CARDS_PLAYED = 3_000_000

_FIRST_BATCH = 12
_CHANCE, _MARGIN = range(2)
_ROUNDING = 1e-12
"""Equal chances can differ by this share, as their terms are added in the seats' order."""


def candidates(view: View, goal: Goal) -> CardSet:
    """The legal cards that can't be shown to be worse than another, and that a partner would forgive."""
    cards = unbeaten_cards(view, goal) or (hopeful_cards(view) if goal.target else view.legal)
    sight = sight_of(view)
    if partner_is_sure(sight) and sight.lantern != ME:
        return cards & ~QUEEN_OF_SPADES or view.legal & ~QUEEN_OF_SPADES or cards
    return cards


def unbeaten_cards(view: View, goal: Goal) -> CardSet | None:
    """The legal cards that no other beats, or None if there are too many deals or lines to try.

    The chance of winning the match comes first. The margin parts only cards that are equal in that.
    """
    if view.table.is_settled:
        return view.legal
    if count_deals(view) > MOST_DEALS:
        return None
    kept = distinct(sight_of(view), view.legal)
    moves = np.array([card.bit for card in to_cards(kept)], np.int64)
    never_worse = _never_worse(view, goal, moves)
    if never_worse is None:
        return None
    chance, points = never_worse
    beats = chance & (~chance.T | points & ~points.T)
    unbeaten = int(moves[~beats.any(axis=0)].sum())
    return sum(card.bit for card in view.legal_cards() if unbeaten >> representative(kept, card.number) & 1)


def proved_margins(view: View, moves: NDArray[np.int64]) -> NDArray[np.float64] | None:
    """By move and deal, the margin, if nobody's later play can change it and there are few enough deals."""
    if count_deals(view) > MOST_DEALS:
        return None
    deals = list(every_deal(view))
    positions = own_position(view).repeat(len(deals))
    positions["held"] = deals
    worst, best = (np.full((2, len(moves), len(deals)), bound) for bound in (1e9, -1e9))
    scratch = np.empty(52, POSITION), np.empty(52, np.int64)
    is_whole = _explore(positions, moves, worst, best, *scratch, MOST_CARDS_PLAYED // 10) >= 0
    return worst[_MARGIN] if is_whole and (worst[_MARGIN] == best[_MARGIN]).all() else None


def _never_worse(view: View, goal: Goal, moves: NDArray[np.int64]) -> NDArray[np.bool_] | None:
    """By measure, move and rival: whether the move's worst is at least the rival's best in every deal."""
    now, deals = own_position(view), every_deal(view)
    now["target"] = goal.target
    never_worse = np.tile(~np.eye(len(moves), dtype=bool), (2, 1, 1))
    deciding = never_worse[_CHANCE if goal.target else _MARGIN]
    stack, untried = np.empty(52, POSITION), np.empty(52, np.int64)
    size, budget = _FIRST_BATCH, MOST_CARDS_PLAYED
    # A few deals usually show that each card can beat each other, and then the rest can't change that.
    while deciding.any() and (batch := list(islice(deals, size))):
        positions = now.repeat(len(batch))
        positions["held"] = batch
        shape = (2, len(moves), len(batch))
        worst, best = np.full(shape, 1e9), np.full(shape, -1e9)
        in_question = moves * (deciding | deciding.T).any(axis=0)
        budget = _explore(positions, in_question, worst, best, stack, untried, budget)
        if budget < 0:
            return None
        never_worse &= (worst[:, :, None] >= (best - _ROUNDING * abs(best))[:, None]).all(axis=3)
        size *= 3
    return never_worse


@kernel
def _explore(
    positions: Positions,
    moves: NDArray[np.int64],
    worst: NDArray[np.float64],
    best: NDArray[np.float64],
    stack: Positions,
    untried: NDArray[np.int64],
    budget: int,
) -> int:
    """Fill in the extremes by measure, move and deal, depth first. Returns what is left of the budget."""
    for deal in range(len(positions)):
        seat = positions[deal].turn
        for option in range(len(moves)):
            stack[0], untried[0] = positions[deal], moves[option]
            depth = 0 if moves[option] else -1
            while depth >= 0:
                budget -= 1
                if budget < 0:
                    return budget
                card = lowest(untried[depth])
                untried[depth] &= untried[depth] - 1
                # The last card to try needs no copy of the position to come back to.
                if untried[depth]:
                    depth += 1
                    stack[depth] = stack[depth - 1]
                position = stack[depth]
                move(position, card)
                if not is_settled(position):
                    untried[depth] = distinct(position, legal(position))
                    continue
                depth -= 1
                result, totals, target = scores(position), four(position.totals), position.target
                chance = win_chance(totals, result, target, position.flags, seat) if target else 0.0
                values = (chance, margin(result, seat))
                for measure in range(2):
                    worst[measure, option, deal] = min(worst[measure, option, deal], values[measure])
                    best[measure, option, deal] = max(best[measure, option, deal], values[measure])
    return budget
