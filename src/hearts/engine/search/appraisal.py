"""A value for every option, for hints and review."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine.inference.particles import Particles, infer
from hearts.engine.playout import Scores
from hearts.engine.search.endings import candidates
from hearts.engine.search.goals import Floats, Goal, goal_of
from hearts.engine.search.options import options_of, representative_option
from hearts.engine.search.race import compare, sample_gains, simulate
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.rules import Card, View
from hearts.rules.bits import CardSet
from hearts.rules.cards import parse_cards, to_cards
from hearts.rules.errors import InvalidViewError
from hearts.rules.table import check_pass
from hearts.rules.view import as_view

VERSION = 2
"""Goes up with any change to the code that changes a value, as stored reviews name it."""

DEALS_DRAWN = 3900
DEALS_KEPT = 1500
CARDS_PLAYED = 120_000

_FAIR_SHARE = 26 / 4
_WORST_CHARGED_LOSS = 3 / POINTS_PER_MARGIN


@dataclass(frozen=True)
class Option:
    """One card, or one pass, valued for this hand alone."""

    cards: tuple[Card, ...]
    points: float
    """The points that the seat can expect. A moon counts by what it does to the gap to the others."""
    loss: float
    """How many more points than the best option."""
    noise: float
    """Half the width of the 95% interval of `loss`."""


def appraise(view: View | Mapping[str, Any], include: Iterable[str] = ()) -> list[Option]:
    """Every legal card, or Master's candidate passes and the pass in `include`, from best to worst.

    The answer depends on the view alone, less its totals and target.
    """
    view = replace(as_view(view), totals=None, target=None)
    options, shown, particles = sample_for(view, include)
    moves = np.array(list(dict.fromkeys([*options, *shown.values()])))
    scores = simulate(shipped().network, particles, moves, 0, len(particles.weights))
    worth, goal = Goal(view.seat).worth(moves, scores), goal_of(view)
    # The network has no opinion of a pass from outside its list, so the playouts alone judge it.
    played = sample_gains(worth, particles.weights, 0).gains
    gains = played.copy()
    losses = np.array(list(options.values()))
    gains[: len(options)] = compare(worth[: len(options)], particles.weights, losses, 0, goal.mismatch).gains
    if goal.ducks:
        gains = _charge_ducks(gains, goal, moves, scores, particles.weights)
    allowed = view.held if view.must_pass else candidates(view, goal)
    gains = _demote_beaten(gains, played, moves & allowed != 0)

    best = int(gains.argmax())
    points = _FAIR_SHARE - POINTS_PER_MARGIN * (np.average(worth[0], weights=particles.weights) + gains)
    noise = POINTS_PER_MARGIN * 1.96 * sample_gains(worth, particles.weights, best).errors
    noise[best] = 0
    table = np.column_stack([points, points - points[best], noise])
    figures = dict(zip(moves.tolist(), table.tolist(), strict=True))
    valued = [Option(to_cards(cards), *figures[move]) for cards, move in shown.items()]
    return sorted(valued, key=lambda option: (option.loss, not option.cards[0].bit & allowed))


def sample_for(
    view: View, include: Iterable[str]
) -> tuple[dict[CardSet, float], dict[CardSet, CardSet], Particles]:
    """The network's options, the move that stands for each one to be shown, and the deals to try them on."""
    if not view.must_pass and not view.must_play:
        raise InvalidViewError(f"Seat {view.seat} has no choice to make.")
    learned = shipped()
    options = options_of(learned.network, view)
    if view.must_pass:
        shown = {cards: cards for cards in (*options, *_included(view, include))}
    else:
        shown = {
            card.bit: representative_option(options, card.number) for card in reversed(view.legal_cards())
        }

    kept = min(CARDS_PLAYED // ((52 - len(view.plays)) * len(options)), DEALS_KEPT)
    particles = infer(learned, view, DEALS_DRAWN, kept, view_random(view, 0).getrandbits(64))
    return options, shown, particles


def engine_name() -> str:
    """What gave these values: the engine's version and a hash of its weights."""
    return f"master-{VERSION}-{shipped().digest}"


def _charge_ducks(
    gains: Floats, goal: Goal, moves: NDArray[np.int64], scores: Scores, weights: Floats
) -> Floats:
    """Rank the cards as Master does, but never let the charge swell a loss that is plain without it."""
    charges = np.average(goal.charges(moves, scores), axis=1, weights=weights)
    floor = gains[charges == 0].max() - _WORST_CHARGED_LOSS
    return np.asarray(np.minimum(gains, np.maximum(gains - charges, floor)))


def _demote_beaten(gains: Floats, played: Floats, unbeaten: NDArray[np.bool_]) -> Floats:
    """Neither the network nor a charge may lift a card that an exact ending rules out."""
    leader = np.where(unbeaten, gains, -np.inf).argmax()
    ceilings = gains[leader] + np.minimum(played - played[leader], 0)
    return np.where(unbeaten, gains, np.minimum(gains, ceilings))


def _included(view: View, names: Iterable[str]) -> list[CardSet]:
    cards = parse_cards(names)
    return [check_pass(view.held, cards)] if cards else []
