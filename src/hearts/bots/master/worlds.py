"""Imagined deals, each weighted by how well it explains what the other seats have done."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearts.bots.jit import kernel, lean
from hearts.bots.master.network import Mind, Network, blank_minds, choose, evaluate
from hearts.bots.master.position import (
    POSITION,
    Position,
    begin,
    distinct,
    find_leader,
    legal,
    move,
    standing_for,
)
from hearts.bots.randomness import RandomState, random_fraction, random_state
from hearts.bots.sampling import sample_deals
from hearts.rules import View, bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_set

TEMPERATURE = 0.7
"""A card that the network finds this many points worse is taken to be e times less likely."""
ODD_PLAYS = 0.1
"""The share of plays taken to be random, so that an odd one rules nothing out."""

# How readily each card is passed: high cards, and above all the top three spades.
_PASS_URGE = np.tile(1.3 ** np.arange(13), 4)
_PASS_URGE[26:39] = [0.3] * 10 + [40, 40, 40]


@dataclass(frozen=True)
class Worlds:
    positions: NDArray[Any]
    """Records of `POSITION`, in random order, with the viewer to move."""
    weights: NDArray[np.float64]


def own_position(view: View) -> NDArray[Any]:
    """One position with only what the viewer knows filled in, which is all that the network reads."""
    position = _openings(view, np.array([[view.held * (seat == view.seat) for seat in range(4)]]))
    _replay(position, _plays(view))
    position["turn"] = view.seat
    return position


def imagine(network: Network, view: View, drawn: int, kept: int, seed: int) -> Worlds:
    """Draw deals that fit the view, and keep about `kept` of them, the likelier ones more often."""
    state = random_state(seed)
    positions = _openings(view, sample_deals(view, kept if view.must_pass else drawn, state))
    weights = np.ones(len(positions))
    if view.must_pass:
        _pass_for_others(network, positions, view.seat, blank_minds())
    else:
        _explain(network, positions, weights, view.seat, _plays(view), kept, state, blank_minds())
    return Worlds(positions[weights > 0], weights[weights > 0])


def _plays(view: View) -> NDArray[np.int64]:
    return np.array([card.number for _, card in view.plays], np.int64)


def _openings(view: View, deals: NDArray[np.int64]) -> NDArray[Any]:
    """These deals wound back to before the first lead."""
    positions = np.zeros(len(deals), POSITION)
    played = [to_set(card for player, card in view.plays if player == seat) for seat in range(4)]
    positions["held"] = deals | played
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
def _explain(
    network: Network,
    positions: NDArray[Any],
    weights: NDArray[np.float64],
    seat: int,
    plays: NDArray[np.int64],
    kept: int,
    state: RandomState,
    minds: NDArray[Any],
) -> None:
    """Make the plays in every position, weighing the others' as it goes. A dropped deal weighs zero."""
    for position in positions:
        _guess_passes(position, state)
    for card in plays:
        for index in range(len(positions)):
            if weights[index]:
                position = positions[index]
                if position.turn != seat:
                    weights[index] *= _likelihood(network, position, card, minds[0])
                move(position, card)
        _thin(weights, len(weights), 0.5, state)
    _thin(weights, kept, 1.0, state)


@lean
def _guess_passes(position: Position, state: RandomState) -> None:
    """Fill in the two passes that the viewer didn't see, as a seat plays on what it knows of its own."""
    for seat in range(4 if position.offset else 0):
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
def _likelihood(network: Network, position: Position, card: int, mind: Mind) -> float:
    allowed = legal(position)
    cards = distinct(position, allowed)
    if bits.count(cards) == 1:
        return 1 / bits.count(allowed)
    most = mind.values[evaluate(network, position, cards, mind)]
    total, rest = 0.0, cards
    while rest:
        total += np.exp((mind.values[bits.lowest(rest)] - most) / TEMPERATURE)
        rest &= rest - 1
    top = standing_for(cards, card)
    # The card was one pick among its equals, which makes it likelier that there were none.
    equals = bits.count((allowed & (2 << top) - 1) >> bits.highest(cards & (1 << top) - 1) + 1)
    chance: float = np.exp((mind.values[top] - most) / TEMPERATURE) / total / equals
    return (1 - ODD_PLAYS) * chance + ODD_PLAYS / bits.count(allowed)


@lean
def _thin(weights: NDArray[np.float64], shares: int, least: float, state: RandomState) -> None:
    """Scale the total to `shares`, and let weights under `least` draw lots for it. No deal is favoured."""
    total = 0.0
    for weight in weights:
        total += weight
    pot = least * random_fraction(state)
    for index in range(len(weights)):
        weights[index] *= shares / total
        if 0 < weights[index] < least:
            pot += weights[index]
            weights[index] = least if pot >= least else 0.0
            pot -= weights[index]
