"""Imagined deals, each weighted by how well it explains what the other seats have done."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import kernel, lean
from hearts.bots.master.likelihood import CAPRICE, HEED, KINDS, observe
from hearts.bots.master.network import Network, blank_minds, choose
from hearts.bots.master.pass_odds import MOST_CELLS, PassOdds, log_odds
from hearts.bots.master.position import POSITION, Position, begin, find_leader, move
from hearts.bots.master.weights import Weights
from hearts.bots.randomness import RandomState, random_fraction, random_state
from hearts.bots.sampling import sample_deals
from hearts.rules import View, bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_set

TRUST = 0.6
"""Likelihoods are raised to this power. It loses little, and spreads the weight over far more deals."""

# How readily each card is passed: high cards, and above all the top three spades.
_PASS_URGE = np.tile(1.3 ** np.arange(13), 4)
_PASS_URGE[26:39] = [0.3] * 10 + [40, 40, 40]


@dataclass(frozen=True)
class Worlds:
    positions: NDArray[Any]
    """Records of `POSITION`, in random order, with the viewer to move."""
    weights: NDArray[np.float64]
    caprices: NDArray[np.float32]
    """By deal and seat: the `CAPRICE` of the kind of player that sits there. The viewer has none."""


def own_position(view: View) -> NDArray[Any]:
    """One position with only what the viewer knows filled in, which is all that the network reads."""
    position = openings(view, np.array([[view.held * (seat == view.seat) for seat in range(4)]]))
    _replay(position, _plays(view))
    position["turn"] = view.seat
    return position


def imagine(learned: Weights, view: View, drawn: int, kept: int, seed: int) -> Worlds:
    """Draw deals that fit the view, and keep about `kept` of them, the likelier ones more often."""
    state, minds = random_state(seed), blank_minds()
    positions = openings(view, sample_deals(view, kept if view.must_pass else drawn, state))
    weights, kinds = np.ones(len(positions)), np.tile(KINDS, (len(positions), 4, 1))
    if view.must_pass:
        _pass_for_others(learned.network, positions, view.seat, minds)
    if view.received:
        _weigh_pass(learned.pass_odds, positions, weights, view.seat, np.empty(MOST_CELLS, np.int64), state)
    if not view.must_pass:
        _weigh_plays(learned.network, positions, weights, kinds, view.seat, _plays(view), kept, state, minds)

    left = np.flatnonzero(weights)
    lots = np.random.default_rng(seed).random((len(left), 4, 1))
    seated = (kinds[left, :, :-1].cumsum(axis=2) < lots).sum(axis=2)
    positions, is_other = positions[left], np.arange(4) != view.seat
    positions["heed"] = HEED[seated] * is_other
    return Worlds(positions, weights[left], CAPRICE[seated] * is_other)


def _plays(view: View) -> NDArray[np.int64]:
    return np.array([card.number for _, card in view.plays], np.int64)


def openings(view: View, deals: NDArray[np.int64]) -> NDArray[Any]:
    """These deals wound back to before the first lead."""
    positions = np.zeros(len(deals), POSITION)
    played = [to_set(card for player, card in view.plays if player == seat) for seat in range(4)]
    positions["held"] = deals | played
    if view.totals is not None and view.target is not None:
        positions["totals"], positions["target"] = view.totals, view.target
    _begin_all(positions, view.passing.offset, view.rules.flags, view.must_pass)
    positions["passed"][:, view.passing.giver(view.seat)] = to_set(view.received)
    positions["passed"][:, view.seat] = to_set(view.passed)
    return positions


@kernel
def _begin_all(positions: NDArray[Any], offset: int, flags: int, passing: bool) -> None:
    for position in positions:
        begin(position, offset, flags)
        if not passing:
            position.passing = 0
            find_leader(position)


@kernel
def _replay(positions: NDArray[Any], plays: NDArray[np.int64]) -> None:
    for card in plays:
        move(positions[0], card)


@kernel
def _pass_for_others(network: Network, positions: NDArray[Any], seat: int, minds: NDArray[Any]) -> None:
    for position in positions:
        position.turn = (seat + 1) & 3
        while position.turn != seat:
            move(position, choose(network, position, minds[0]))


@kernel
def _weigh_pass(
    table: PassOdds,
    positions: NDArray[Any],
    weights: NDArray[np.float64],
    seat: int,
    cells: NDArray[np.int64],
    state: RandomState,
) -> None:
    for index in range(len(positions)):
        weights[index] = np.exp(TRUST * log_odds(table, positions[index], seat, cells))
    _thin(weights, len(weights), state)
    for index in range(len(positions)):
        if weights[index]:
            _guess_passes(positions[index], state)


@kernel
def _weigh_plays(
    network: Network,
    positions: NDArray[Any],
    weights: NDArray[np.float64],
    kinds: NDArray[np.float64],
    seat: int,
    plays: NDArray[np.int64],
    kept: int,
    state: RandomState,
    minds: NDArray[Any],
) -> None:
    """Make the plays in every position, weighing the others' as it goes. A dropped deal weighs zero."""
    for card in plays:
        for index in range(len(positions)):
            if weights[index]:
                position = positions[index]
                if position.turn != seat:
                    chance = observe(network, position, card, kinds[index, position.turn], minds[0])
                    weights[index] *= chance**TRUST
                move(position, card)
        _thin(weights, len(weights), state)
    _thin(weights, kept, state)


@lean
def _guess_passes(position: Position, state: RandomState) -> None:
    """Fill in the two passes that the viewer didn't see, as a seat plays on what it knows of its own."""
    for seat in range(4):
        while bits.count(position.passed[seat]) < 3:
            cards = position.held[(seat + position.offset) & 3] & ~position.passed[seat]
            position.passed[seat] |= 1 << _draw_by_urge(cards, state)


@lean
def _draw_by_urge(cards: CardSet, state: RandomState) -> int:
    total, rest = 0.0, cards
    while rest:
        total += _PASS_URGE[bits.lowest(rest)]
        rest &= rest - 1
    total *= random_fraction(state)
    while cards & (cards - 1) and total > _PASS_URGE[bits.lowest(cards)]:
        total -= _PASS_URGE[bits.lowest(cards)]
        cards &= cards - 1
    return bits.lowest(cards)


@lean
def _thin(weights: NDArray[np.float64], shares: int, state: RandomState) -> None:
    """Scale the total to `shares`, and let weights under 1 draw fair lots for a whole share."""
    total = 0.0
    for weight in weights:
        total += weight
    pot = random_fraction(state)
    for index in range(len(weights)):
        weights[index] *= shares / total
        if 0 < weights[index] < 1:
            pot += weights[index]
            weights[index] = 1.0 if pot >= 1 else 0.0
            pot -= weights[index]
