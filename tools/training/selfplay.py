"""Self-play that asks "what if I had played that card instead?".

At each choice, rival cards are played out on the very same deal. Most of the luck cancels in the
differences between their results, and those differences are what the network learns.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.engine.jit import inline
from hearts.engine.network.features import card_rows, suit_rows, table_rows
from hearts.engine.network.layers import Network, Scratch
from hearts.engine.network.match_features import match_rows
from hearts.engine.network.observation import observe
from hearts.engine.network.policy import NetworkPolicy, noisy_policy
from hearts.engine.playout import choose, play_out
from hearts.engine.position import POSITION, Four, Position, distinct, four, is_settled, legal, move, scores
from hearts.engine.search.standings import LEAST_SLOPE, margin, points_per_win, win_chance
from hearts.rules import bits, laws
from hearts.rules.bits import CardSet
from tools.training.gradient import MOST_OPTIONS, Samples, end_option, own_rows, sample_type, share_rows
from tools.training.hands import set_up

LEAST_CHANCE = 0.04
"""Even a card that looks hopeless is tried this often."""
PASS_SHARE, OPENING_SHARE = 0.3, 0.6
"""Fewer rivals are tried for a pass and in the first three tricks, whose playouts are the longest."""
_MOST_CHOICES = 12 + 48
_SAMPLE = sample_type(most_shared=45, most_own=16)


def self_play(
    network: Network, hands: NDArray[Any], temperature: float, rng: np.random.Generator
) -> tuple[Samples, int]:
    """Play the hands. Returns their samples, and the number of moons."""
    samples, moons = _self_play(noisy_policy(network, hands["noise"]), hands, temperature, rng)
    return samples, moons


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _self_play(
    policy: NetworkPolicy, hands: NDArray[Any], temperature: float, rng: np.random.Generator
) -> tuple[Samples, int]:
    positions = np.zeros(2, POSITION)
    samples, chances, scales = np.zeros(_MOST_CHOICES * len(hands), _SAMPLE), np.zeros(52), np.ones(4)
    recorded = moons = 0
    for deal, hand in enumerate(hands):
        # A record doesn't keep its array alive, so each is taken afresh inside the loop.
        position, trial, scratch = positions[0], positions[1], policy.scratches[0]
        set_up(hand, position)
        positions[1] = position
        play_out(policy, trial, deal)
        result, totals = scores(trial), four(hand.totals)
        for seat in range(4):
            moons += laws.is_moon(trial.taken[seat])
            if hand.target:
                scales[seat] = points_per_win(totals, hand.target, hand.flags, seat)

        # Play is deterministic, so this walks the same line again, and its result is known already.
        while not is_settled(position):
            seat, cards = position.turn, distinct(position, legal(position))
            played = choose(policy, position, deal)
            rivals = _draw_rivals(position, cards, played, scratch, temperature, rng.random(), chances)
            if rivals and hand.on_policy[seat]:
                sample = samples[recorded]
                _record_position(sample, position)
                _record_card(sample, position, played, _reward(result, hand, seat, scales[seat]))
                while rivals:
                    positions[1] = position
                    move(trial, bits.lowest(rivals))
                    play_out(policy, trial, deal)
                    points = _reward(scores(trial), hand, seat, scales[seat])
                    _record_card(sample, position, bits.lowest(rivals), points)
                    rivals &= rivals - 1
                recorded += 1
            move(position, played)
    return samples[:recorded].copy(), moons


@inline
def _record_position(sample: Any, position: Position) -> None:
    seen = observe(position)
    sample.role = seen.role
    share_rows(sample, table_rows(position, seen))
    for suit in range(4):
        share_rows(sample, suit_rows(position, seen, suit))
    if position.target:
        share_rows(sample, match_rows(position, seen))


@inline
def _record_card(sample: Any, position: Position, card: int, worth: float) -> None:
    own_rows(sample, card_rows(position, observe(position), card))
    end_option(sample, worth, 0.0)


@inline
def _reward(result: Four, hand: Any, seat: int, scale: float) -> float:
    """The margin or, if there is a match, its outcome at `scale` points a win.

    The margin still shapes it, so that there is something to learn from a match that is as good as decided.
    """
    if not hand.target:
        return margin(result, seat)
    chance = win_chance(four(hand.totals), result, hand.target, hand.flags, seat)
    return scale * (chance + LEAST_SLOPE * margin(result, seat))


@inline
def _draw_rivals(
    position: Position,
    cards: CardSet,
    played: int,
    scratch: Scratch,
    temperature: float,
    draw: float,
    chances: NDArray[np.float64],
) -> CardSet:
    """A rival that looks `temperature` points worse than the card played is tried e times less often."""
    cards &= ~(1 << played)
    total, rest = 0.0, cards
    while rest:
        card = bits.lowest(rest)
        gap = max(scratch.values[played] - scratch.values[card], 0.0)
        chances[card] = max(np.exp(-gap / temperature), LEAST_CHANCE)
        total += chances[card]
        rest &= rest - 1
    most = MOST_OPTIONS - 1
    share = PASS_SHARE if position.passing else OPENING_SHARE if bits.count(position.gathered) < 12 else 1.0
    scale = share * most / max(total, most)
    rivals = 0
    while cards and bits.count(rivals) < most:
        draw += scale * chances[bits.lowest(cards)]
        if draw >= 1:
            rivals, draw = rivals | cards & -cards, draw - 1
        cards &= cards - 1
    return rivals
