"""Master's choices, and the values behind them."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hearts.bots.base import Bot, as_view, view_random
from hearts.bots.master.goals import goal_of
from hearts.bots.master.network import Network
from hearts.bots.master.options import card_options, pass_options, stand_in
from hearts.bots.master.search import compare, race, sample_gains, try_moves
from hearts.bots.master.weights import shipped
from hearts.bots.master.worlds import imagine, own_position
from hearts.rules import Card, Hand, View, bits, random_deal
from hearts.rules.bits import CardSet
from hearts.rules.cards import parse_cards, to_cards, to_set
from hearts.rules.errors import InvalidInputError, InvalidViewError, PassThreeCardsError, quoted
from hearts.rules.table import not_held

# The work of one choice, at an effort of 1.
DEALS_DRAWN = 1300
DEALS_KEPT = 500
CARDS_PLAYED = 45_000
PASS_EFFORT = 2
OBVIOUS = 4.0
"""When playing for the hand, a card that leads by this many points is played without a search."""

_MOST_EFFORT = 100
_APPRAISAL_EFFORT = 3
_APPRAISAL_CARDS = 120_000
_FAIR_SHARE = 26 / 4


class Master(Bot):
    """`effort` scales the search's work. At 0 the network plays alone."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        super().__init__(seed)
        if not isinstance(effort, int | float) or not 0 <= effort <= _MOST_EFFORT:
            raise InvalidInputError(f"Master's effort is from 0 to {_MOST_EFFORT}, not {quoted(effort)}.")
        self._effort = effort
        self._weights = shipped()

    def _pass(self, view: View, rng: random.Random) -> CardSet:
        return self._best(view, rng)

    def _play(self, view: View, rng: random.Random) -> int:
        return bits.lowest(self._best(view, rng))

    def _best(self, view: View, rng: random.Random) -> CardSet:
        options, goal = _options(self._weights.network, view), goal_of(view)
        favourite, *rivals = options
        effort = self._effort * (PASS_EFFORT if view.must_pass else 1)
        drawn, kept = round(DEALS_DRAWN * effort), round(DEALS_KEPT * effort)
        if not rivals or not kept or view.table.is_settled:
            return favourite
        if not goal.totals and not goal.ducks and options[rivals[0]] > OBVIOUS:
            return favourite
        worlds = imagine(self._weights, view, drawn, kept, rng.getrandbits(64))
        playouts = round(CARDS_PLAYED * effort) // _cards_left(view)
        return race(self._weights.network, worlds, options, goal, playouts)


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
    view = as_view({**as_view(view).to_json(), "totals": None, "target": None})
    if not view.must_pass and not view.must_play:
        raise InvalidViewError(f"Seat {view.seat} has no choice to make.")
    network = shipped().network
    options = _options(network, view)
    kept = min(_APPRAISAL_CARDS // (_cards_left(view) * len(options)), _APPRAISAL_EFFORT * DEALS_KEPT)
    if view.must_pass:
        shown = {cards: cards for cards in (*options, *_included(view, include))}
    else:
        shown = {card.bit: stand_in(options, card.number) for card in reversed(view.legal_cards())}
    moves = list(dict.fromkeys([*options, *shown.values()]))

    worlds = imagine(
        shipped(), view, _APPRAISAL_EFFORT * DEALS_DRAWN, kept, view_random(view, 0).getrandbits(64)
    )
    goal, tried, losses = goal_of(view), np.array(moves), np.array(list(options.values()))
    worth = goal.worth(tried, try_moves(network, worlds, tried, 0, len(worlds.weights)))
    # The network has no opinion of a pass from outside its list, so the playouts alone judge it.
    gains = sample_gains(worth, worlds.weights, 0).gains
    gains[: len(options)] = compare(worth[: len(options)], worlds.weights, losses, 0, goal.strangeness).gains
    best = int(gains.argmax())
    # A point taken is also a point that the other three don't take, so it moves the margin by 4/3.
    points = _FAIR_SHARE - 0.75 * (np.average(worth[0], weights=worlds.weights) + gains)
    noise = 0.75 * 1.96 * sample_gains(worth, worlds.weights, best).errors
    noise[best] = 0
    figures = dict(zip(moves, np.column_stack([points, points - points[best], noise]).tolist(), strict=True))
    valued = [Option(to_cards(cards), *figures[move]) for cards, move in shown.items()]
    return sorted(valued, key=lambda option: option.loss)


def warm_up() -> None:
    """Compile the kernels, or load them from the disk cache."""
    hand, master = Hand(random_deal(random.Random(0))), Master(0, effort=0.05)
    for seat in range(4):
        hand.pass_cards(seat, master.choose_pass(hand.view(seat)))
    while (turn := hand.turn) is not None:
        hand.play(master.choose_card(hand.view(turn, (0, 0, 0, 0), 100)))


def _options(network: Network, view: View) -> dict[CardSet, float]:
    return (pass_options if view.must_pass else card_options)(network, own_position(view))


def _cards_left(view: View) -> int:
    return 52 - len(view.plays)


def _included(view: View, names: Iterable[str]) -> list[CardSet]:
    cards = parse_cards(names)
    if not cards:
        return []
    if len(cards) != 3 or len(set(cards)) != 3:
        raise PassThreeCardsError("A pass is exactly three different cards.")
    for card in cards:
        if card not in view.hand:
            raise not_held(card)
    return [to_set(cards)]
