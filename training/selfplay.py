"""Self-play that asks "what if I had played that card instead?".

At each choice, rival cards are played out on the very same deal. Most of the luck cancels in the
differences between their results, and those differences are the lesson.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.bots.jit import lean
from hearts.bots.master.network import MIND, Mind, Network, evaluate, play_out
from hearts.bots.master.position import POSITION, Position, distinct, is_settled, legal, move, scores
from hearts.bots.master.standings import four, points_per_win, worth
from hearts.rules import bits, laws
from hearts.rules.bits import CardSet
from training.hands import take_seats
from training.lessons import LESSON, MOST_CARDS, Lessons, note_card, note_position

LEAST_CHANCE = 0.04
"""Even a card that looks hopeless is tried this often."""
PASS_SHARE = 0.5
"""A pass's playouts are the longest, so fewer are tried."""
_MOST_CHOICES = 12 + 48


@njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def study(
    network: Network, hands: NDArray[Any], reach: float, rng: np.random.Generator
) -> tuple[Lessons, int]:
    """Play the hands. Returns their lessons, and the number of moons."""
    positions, minds = np.zeros(2, POSITION), np.zeros(1, MIND)
    lessons, chances, scales = np.zeros(_MOST_CHOICES * len(hands), LESSON), np.zeros(52), np.ones(4)
    studied = moons = 0
    for hand in hands:
        # A record doesn't keep its array alive, so each is taken afresh inside the loop.
        position, trial, mind = positions[0], positions[1], minds[0]
        take_seats(hand, position, mind)
        positions[1] = position
        play_out(network, trial, mind)
        result, totals = scores(trial), four(hand.totals)
        for seat in range(4):
            moons += laws.is_moon(trial.taken[seat])
            if hand.target:
                scales[seat] = points_per_win(totals, hand.target, seat)

        # Play is deterministic, so this walks the same line again, and its result is known already.
        while not is_settled(position):
            seat, cards = position.turn, distinct(position, legal(position))
            played = evaluate(network, position, cards, mind) if cards & (cards - 1) else bits.lowest(cards)
            rivals = _draw_rivals(position, cards, played, mind, reach, rng.random(), chances)
            if rivals and hand.careful[seat]:
                lesson = lessons[studied]
                note_position(lesson, position)
                note_card(lesson, position, played, worth(result, totals, hand.target, seat, scales[seat]))
                while rivals:
                    positions[1] = position
                    move(trial, bits.lowest(rivals))
                    play_out(network, trial, mind)
                    points = worth(scores(trial), totals, hand.target, seat, scales[seat])
                    note_card(lesson, position, bits.lowest(rivals), points)
                    rivals &= rivals - 1
                studied += 1
            move(position, played)
    return lessons[:studied].copy(), moons


@lean
def _draw_rivals(
    position: Position,
    cards: CardSet,
    played: int,
    mind: Mind,
    reach: float,
    lot: float,
    chances: NDArray[np.float64],
) -> CardSet:
    """A rival that looks `reach` points worse than the card played is tried e times less often."""
    cards &= ~(1 << played)
    total, rest = 0.0, cards
    while rest:
        card = bits.lowest(rest)
        gap = max(mind.values[played] - mind.values[card], 0.0)
        chances[card] = max(np.exp(-gap / reach), LEAST_CHANCE)
        total += chances[card]
        rest &= rest - 1
    most = MOST_CARDS - 1
    scale = most / max(total, most) * (PASS_SHARE if position.passing else 1.0)
    rivals = 0
    while cards and bits.count(rivals) < most:
        lot += scale * chances[bits.lowest(cards)]
        if lot >= 1:
            rivals, lot = rivals | cards & -cards, lot - 1
        cards &= cards - 1
    return rivals
