"""A value for every option. It depends on the view alone, so everything that the coach says agrees."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from hearts.engine.determinize import own_position
from hearts.engine.search.endings import candidates, proved_margins
from hearts.engine.search.goals import Floats, Goal, goal_of
from hearts.engine.search.options import options_of, pass_loss
from hearts.engine.search.race import compare
from hearts.engine.search.standings import LEAST_SLOPE, POINTS_PER_MARGIN
from hearts.engine.search.trials import ROUNDS, Playouts, Trial
from hearts.engine.weights import shipped
from hearts.rules import Card, View, laws
from hearts.rules.bits import CardSet
from hearts.rules.cards import parse_cards, to_cards, to_set
from hearts.rules.equals import standing_for
from hearts.rules.errors import InvalidViewError
from hearts.rules.table import check_pass
from hearts.rules.view import as_view

VERSION = 5
"""Goes up with any change to the code that changes a value or a reason, as stored reviews name it."""

CARDS_PLAYED = 60_000
"""The most that one choice's playouts may take. A pass from outside the list may take as many again."""
PRECISION, PRECISION_PER_POINT = 0.16, 0.15
"""An option needs no more deals once its standard error is this, and this more for each point past one."""

_WORST_CHARGED_LOSS = 3.0
_LOST_MATCH = 60.0
"""In an exact ending, no score makes up for losing the match, however slim the chance of winning it."""


@dataclass(frozen=True)
class Option:
    """One card, or one pass."""

    cards: tuple[Card, ...]
    points: float
    """The points that the seat can expect. A moon counts by what it does to the gap to the others."""
    loss: float
    """How many more points than the best option. In a match, its chances are counted as points."""
    noise: float
    """Half the width of the 95% interval of `loss`."""
    # Programs make and compare options from the four fields above.
    score: float = field(default=0.0, compare=False)
    """What the seat can expect on the score sheet."""
    moon: float = field(default=0.0, compare=False)
    """The chance that it shoots the moon."""
    hand_loss: float = field(default=0.0, compare=False)
    """`loss`, if this hand were all that counted."""
    risks_a_moon: bool = field(default=False, compare=False)
    """Whether `loss` has a charge in it, for passing up a chance to stop another's moon."""


class _Loss(NamedTuple):
    """One move's against another, in points."""

    points: float
    error: float
    beyond_scores: float
    """The part of `points` that is the network's opinion, and not the playouts'."""
    charge: float


class Appraisal:
    """The network gives a first opinion, and an option is then played out only while its loss is in doubt.

    Cards that play alike are one move. With totals and a target, the goal is the match.
    """

    def __init__(self, view: View, seed: int = 0) -> None:
        if not view.must_pass and not view.must_play:
            raise InvalidViewError(f"Seat {view.seat} has no choice to make.")
        self.view, self.trial, self._goal = view, Trial(view, seed), goal_of(view)
        self._opinions = options_of(shipped().network, view)
        self._allowed = view.held if view.must_pass else candidates(view, self._goal)
        self._listed = list(self._opinions)
        self._deals = dict.fromkeys(self._listed, ROUNDS[0])
        self._worths: dict[tuple[CardSet, int], tuple[Playouts, Floats]] = {}
        self.best = next(move for move in self._listed if move & self._allowed)
        self._race()

    def options(self, passes: Iterable[CardSet] = ()) -> list[Option]:
        """Every legal card, or the listed passes and these, from best to worst."""
        moves = (
            [*self._listed, *passes]
            if self.view.must_pass
            else [card.bit for card in self.view.legal_cards()]
        )
        found = [self.option(move) for move in dict.fromkeys(moves)]
        return sorted(found, key=lambda each: (each.loss, self.move_for(to_set(each.cards)) != self.best))

    def option(self, cards: CardSet) -> Option:
        move, seat = self.move_for(cards), self.view.seat
        if move not in self._deals:
            self._add_pass(move)
        loss, deals = self._loss(move), self._deals[move]
        own, best = self.playouts(move, deals), self.playouts(self.best, deals)
        points, score = self._expected
        score += (own.scores[:, seat] - best.scores[:, seat]).mean() + loss.beyond_scores
        shown = max(loss.points, min(loss.points + loss.charge, _WORST_CHARGED_LOSS), 0.0)
        return Option(
            to_cards(cards),
            points + shown,
            shown,
            1.96 * loss.error,
            float(np.clip(score, own.scores[:, seat].min(), own.scores[:, seat].max())),
            float(own.shoots.mean()),
            float((self.hand_worth(best) - self.hand_worth(own)).mean() + loss.beyond_scores),
            loss.charge > 0,
        )

    def move_for(self, cards: CardSet) -> CardSet:
        return standing_for(self.view, cards)

    def deals_for(self, cards: CardSet) -> int:
        return self._deals[self.move_for(cards)]

    def playouts(self, move: CardSet, deals: int) -> Playouts:
        return self._played(move, deals)[0]

    def worth(self, played: Playouts) -> Floats:
        """By deal, in points."""
        if not self._goal.target:
            return self.hand_worth(played)
        chances = self._goal.chances(played.results.scores)
        hand = self.hand_worth(played) - _LOST_MATCH * (chances == 0) * (
            self._allowed & self.view.legal != self.view.legal
        )
        return np.asarray(POINTS_PER_MARGIN * self._goal.scale * chances + self._hand_weight * hand)

    def hand_worth(self, played: Playouts) -> Floats:
        return POINTS_PER_MARGIN * Goal(self.view.seat).of_scores(played.scores)

    def match_chances(self, played: Playouts) -> Floats:
        return self._goal.chances(played.results.scores)

    def proved_margins(self, moves: Iterable[CardSet]) -> Floats | None:
        return proved_margins(self.view, np.array(list(moves), np.int64))

    def risks_a_moon(self, move: CardSet) -> bool:
        """Whether it passes up a chance to stop one."""
        return bool(move & self._goal.ducks)

    @cached_property
    def _hand_weight(self) -> float:
        """As the match gets decided, the hand's points take over, so a needless queen is still a mistake."""
        first = [self.trial.after(move, ROUNDS[0]) for move in self._listed]
        match = POINTS_PER_MARGIN * self._goal.scale * np.std([self.match_chances(each) for each in first])
        hand = np.std([self.hand_worth(each) for each in first])
        return max(float(1 - min(match / max(hand, 1e-9), 1)) ** 2, LEAST_SLOPE * self._goal.scale / 4)

    @cached_property
    def _expected(self) -> tuple[float, float]:
        """The best move's points and score."""
        played = self.playouts(self.best, self._best_deals)
        fair_share = laws.MOON_POINTS * len(self.view.rules.side(0)) / 4
        return float(fair_share - self.hand_worth(played).mean()), float(
            played.scores[:, self.view.seat].mean()
        )

    def _race(self) -> None:
        live, playouts = self._listed, CARDS_PLAYED // (52 - len(self.view.plays))
        for before, deals in zip((0, *ROUNDS), ROUNDS, strict=False):
            playouts -= (deals - before) * len(live)
            if before and (playouts < 0 or len(live) == 1):
                break
            self._deals |= dict.fromkeys(live, deals)
            losses = {move: self._loss(move) for move in live if move & self._allowed}
            self.best = min(losses, key=lambda move: losses[move].points + losses[move].charge)
            live = [move for move in live if move == self.best or _is_in_doubt(self._loss(move))]
        self._best_deals = self._deals[self.best]

    def _add_pass(self, move: CardSet) -> None:
        network, position = shipped().network, own_position(self.view)
        behind = pass_loss(network, position, move) - pass_loss(network, position, self.best)
        self._opinions[move] = self._opinions[self.best] + behind
        for self._deals[move] in ROUNDS:
            if not _is_in_doubt(self._loss(move)) or 4 * 52 * self._deals[move] > CARDS_PLAYED:
                break

    def _loss(self, move: CardSet) -> _Loss:
        if move == self.best:
            return _Loss(0.0, 0.0, 0.0, 0.0)
        pair = self.best, move
        (best, better), (own, worse) = (self._played(each, self._deals[move]) for each in pair)
        opinions = np.array([self._opinions[each] for each in pair])
        blend = compare(np.stack([better, worse]) / POINTS_PER_MARGIN, opinions, 0, self._goal.mismatch)
        points, played = -POINTS_PER_MARGIN * float(blend.gains[1]), float((better - worse).mean())
        if not move & self._allowed:
            # The network may not lift a card that an exact ending rules out.
            points = max(points, played)
        if (better == worse).all():
            points = 0.0
        charge = self._charge(move, own) - self._charge(self.best, best)
        return _Loss(points, POINTS_PER_MARGIN * float(blend.errors[1]), points - played, charge)

    def _charge(self, move: CardSet, played: Playouts) -> float:
        if not self.risks_a_moon(move):
            return 0.0
        goal, results = self._goal, played.results
        return POINTS_PER_MARGIN * float(
            (goal.of_scores(results.scores) - goal.worth(np.array([move], np.int64), results)).mean()
        )

    def _played(self, move: CardSet, deals: int) -> tuple[Playouts, Floats]:
        if (move, deals) not in self._worths:
            played = self.trial.after(move, deals)
            self._worths[move, deals] = played, self.worth(played)
        return self._worths[move, deals]


def appraise(view: View | Mapping[str, Any], include: Iterable[str] = ()) -> list[Option]:
    """Every legal card, or Master's candidate passes and the pass in `include`, from best to worst.

    The answer depends on the view alone, less its totals and target.
    """
    view = replace(as_view(view), totals=None, target=None)
    return Appraisal(view).options(included(view, include))


def included(view: View, names: Iterable[str]) -> list[CardSet]:
    cards = parse_cards(names) if view.must_pass else ()
    return [check_pass(view.held, cards)] if cards else []


def engine_name() -> str:
    """What gave these values: the engine's version and a hash of its weights."""
    return f"master-{VERSION}-{shipped().digest}"


def _is_in_doubt(loss: _Loss) -> bool:
    return loss.error > PRECISION + PRECISION_PER_POINT * max(loss.points - 1, 0)
