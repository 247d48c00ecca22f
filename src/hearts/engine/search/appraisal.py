"""A value for every option, for hints and review."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.engine.inference.particles import Belief
from hearts.engine.playout import Results
from hearts.engine.search.endings import candidates
from hearts.engine.search.goals import Floats, Goal, goal_of
from hearts.engine.search.options import options_of, representative_option
from hearts.engine.search.race import compare, sample_gains
from hearts.engine.search.standings import POINTS_PER_MARGIN
from hearts.engine.seeding import view_random
from hearts.engine.weights import shipped
from hearts.rules import Card, View
from hearts.rules.bits import CardSet
from hearts.rules.cards import parse_cards, to_cards
from hearts.rules.errors import InvalidViewError
from hearts.rules.table import check_pass
from hearts.rules.view import as_view

VERSION = 4
"""Goes up with any change to the code that changes a value or a reason, as stored reviews name it."""

MOST_DEALS = 1500
CARDS_PLAYED = 160_000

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
    # Programs make and compare options from the four fields above.
    score: float = field(default=0.0, compare=False)
    """What the seat can expect on the score sheet."""
    moon: float = field(default=0.0, compare=False)
    """The chance that it shoots the moon."""


@dataclass(frozen=True)
class Prospect:
    """One card, or one pass, valued for the match."""

    cards: tuple[Card, ...]
    chance: float
    """Of winning the match, with this hand or a later one."""
    loss: float
    """Against the best option, on a scale where a point is worth what it is in an everyday hand."""
    noise: float
    points: float
    """As an `Option`'s, but in these playouts, where every seat plays for the match."""
    is_beaten: bool
    """Whether an exact ending rules it out."""


@dataclass(frozen=True)
class _Race:
    """Every option, played out on the same deals. The arrays are by move."""

    shown: dict[tuple[Card, ...], int]
    """The move that stands for each option."""
    results: Results
    worths: Floats
    noise: Floats
    unbeaten: NDArray[np.bool_]

    def rows(self, *columns: NDArray[Any]) -> list[tuple[Any, ...]]:
        """Each option's cards and its entry in each column, from best to worst."""
        ranked = sorted(self.shown.items(), key=lambda each: (-self.worths[each[1]], ~self.unbeaten[each[1]]))
        return [(cards, *(column[move].item() for column in columns)) for cards, move in ranked]

    @property
    def losses(self) -> Floats:
        return np.asarray(POINTS_PER_MARGIN * (self.worths.max() - self.worths))


def appraise(view: View | Mapping[str, Any], include: Iterable[str] = ()) -> list[Option]:
    """Every legal card, or Master's candidate passes and the pass in `include`, from best to worst.

    The answer depends on the view alone, less its totals and target.
    """
    view = as_view(view)
    return for_the_hand(view, included(view, include))


def for_the_hand(view: View, passes: Iterable[CardSet]) -> list[Option]:
    """`appraise`, with any number of further passes."""
    view = replace(view, totals=None, target=None)
    race = _race(view, passes)
    scores, shooters = race.results
    points, own = _points(race.worths), scores[..., view.seat]
    # Only a moon or the J♦ parts a score from its points. Adding that keeps the network's opinion in both.
    apart = (own - _points(Goal(view.seat).of_scores(scores))).mean(axis=1)
    score = np.clip(points + apart, own.min(axis=1), own.max(axis=1))
    moon = (shooters == view.seat).mean(axis=1)
    return [Option(*row) for row in race.rows(points, race.losses, race.noise, score, moon)]


def for_the_match(view: View, passes: Iterable[CardSet]) -> list[Prospect]:
    """The same options, from best to worst, for a view that has totals and a target."""
    race = _race(view, passes)
    chance = goal_of(view).chances(race.results.scores).mean(axis=1)
    points = _points(Goal(view.seat).of_scores(race.results.scores).mean(axis=1))
    return [Prospect(*row) for row in race.rows(chance, race.losses, race.noise, points, ~race.unbeaten)]


def options_shown(
    view: View, passes: Iterable[CardSet]
) -> tuple[dict[CardSet, float], dict[CardSet, CardSet]]:
    """The network's options, and the move that stands for each one to be shown."""
    if not view.must_pass and not view.must_play:
        raise InvalidViewError(f"Seat {view.seat} has no choice to make.")
    options = options_of(shipped().network, view)
    if view.must_pass:
        return options, {cards: cards for cards in (*options, *passes)}
    legal = reversed(view.legal_cards())
    return options, {card.bit: representative_option(options, card.number) for card in legal}


def included(view: View, names: Iterable[str]) -> list[CardSet]:
    cards = parse_cards(names) if view.must_pass else ()
    return [check_pass(view.held, cards)] if cards else []


def engine_name() -> str:
    """What gave these values: the engine's version and a hash of its weights."""
    return f"master-{VERSION}-{shipped().digest}"


def _race(view: View, passes: Iterable[CardSet]) -> _Race:
    options, shown = options_shown(view, passes)
    deals = min(CARDS_PLAYED // ((52 - len(view.plays)) * len(options)), MOST_DEALS)
    particles = Belief(shipped(), view, view_random(view, 0).getrandbits(64)).draw(deals)
    moves = np.array(list(dict.fromkeys([*options, *shown.values()])))
    results, goal = particles.try_moves(moves), goal_of(view)
    worth = goal.of_scores(results.scores)
    # The network has no opinion of a pass from outside its list, so the playouts alone judge it.
    played = sample_gains(worth, 0).gains
    gains = played.copy()
    losses = np.array(list(options.values()))
    gains[: len(options)] = compare(worth[: len(options)], losses, 0, goal.mismatch).gains
    if goal.ducks and not goal.target:
        gains = _charge_ducks(gains, goal.charges(moves, results).mean(axis=1))
    unbeaten = moves & (view.held if view.must_pass else candidates(view, goal)) != 0
    gains = _demote_beaten(gains, played, unbeaten)

    best = int(gains.argmax())
    noise = POINTS_PER_MARGIN * 1.96 * sample_gains(worth, best).errors
    noise[best] = 0
    index = {to_cards(cards): moves.tolist().index(move) for cards, move in shown.items()}
    return _Race(index, results, worth[0].mean() + gains, noise, unbeaten)


def _points(margins: Floats) -> Floats:
    return _FAIR_SHARE - POINTS_PER_MARGIN * margins


def _charge_ducks(gains: Floats, charges: Floats) -> Floats:
    """Rank the cards as Master does, but never let the charge swell a loss that is plain without it."""
    floor = gains[charges == 0].max() - _WORST_CHARGED_LOSS
    return np.asarray(np.minimum(gains, np.maximum(gains - charges, floor)))


def _demote_beaten(gains: Floats, played: Floats, unbeaten: NDArray[np.bool_]) -> Floats:
    """Neither the network nor a charge may lift a card that an exact ending rules out."""
    leader = np.where(unbeaten, gains, -np.inf).argmax()
    ceilings = gains[leader] + np.minimum(played - played[leader], 0)
    return np.where(unbeaten, gains, np.minimum(gains, ceilings))
