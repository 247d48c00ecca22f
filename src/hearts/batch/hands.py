"""A batch of hands: checking what goes in, and making the arrays that come out."""

import random
import secrets
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hearts.batch import kernels
from hearts.engine.position import POSITION
from hearts.engine.randomness import random_state
from hearts.observation import CARDS, SIZE, Bits, refusal
from hearts.rules import IllegalMoveError, InvalidInputError, Rules
from hearts.rules.errors import quoted


class Step(NamedTuple):
    """A row for each hand. The arrays are new each time, so they can be kept."""

    observation: Bits
    action_mask: Bits
    seat: NDArray[np.int64]
    """The seat to move, whose observation and mask these are."""
    rewards: NDArray[np.float32]
    """By seat: minus its score where a hand has just ended, and otherwise 0."""
    done: NDArray[np.bool_]
    """Where a hand has just ended. The observation, mask and seat there are the next deal's."""


class Batch:
    """`size` hands, in which the caller plays every seat. One that ends is dealt again at once."""

    def __init__(
        self,
        size: int,
        *,
        rules: Rules | Mapping[str, bool] | None = None,
        passing: str | None = None,
        seed: int | None = None,
    ) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise InvalidInputError(f"A batch's size is a whole number from 1 up, not {quoted(size)}.")
        rules = rules if isinstance(rules, Rules) else Rules.from_json(rules or {})
        self.size = int(size)
        self._flags = rules.flags
        self._offsets = np.array(
            [each.offset for each in ([rules.passing(passing)] if passing else rules.cycle)]
        )
        self._positions = np.zeros(size, POSITION)
        self._played = np.zeros((size, 4), np.int64)
        self._legal = np.zeros(size, np.int64)
        self.reset(secrets.randbits(63) if seed is None else seed)

    def reset(self, seed: int | None = None) -> Step:
        """Deal every hand afresh. Without a seed, the deals go on from the last one given."""
        if seed is not None:
            # Two streams, so that sampling actions doesn't change the deals.
            rng = random.Random(int(seed))
            self._dealing, self._sampling = (random_state(rng.getrandbits(64)) for _ in range(2))
        step, sights = self._blank_step()
        kernels.deal_all(self._positions, self._played, self._offsets, self._flags, self._dealing, sights)
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each hand. If any is illegal, none is taken."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise InvalidInputError(
                f"Give {self.size} whole numbers, one action for each hand, "
                f"not an array of {given.dtype} with shape {given.shape}."
            )
        cards = given.astype(np.int64)
        if (row := kernels.first_illegal(self._legal, cards)) >= 0:
            card = CARDS[cards[row]] if 0 <= cards[row] < 52 else None
            cause = f"The mask rules out the {card.label}." if card else "An action is from 0 to 51."
            raise IllegalMoveError(f"Row {row}: {refusal(given[row], cause, int(self._legal[row]))}")
        step, sights = self._blank_step()
        kernels.move_all(
            self._positions,
            self._played,
            self._offsets,
            self._dealing,
            cards,
            step.rewards,
            step.done,
            sights,
        )
        return step

    def sample(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each hand."""
        actions = np.empty(self.size, np.int64)
        kernels.sample_all(self._legal, self._sampling, actions)
        return actions

    def _blank_step(self) -> tuple[Step, kernels.Sights]:
        """A step for a kernel to fill in, and its arrays as the kernel takes them."""
        flat = [np.empty(self.size * width + kernels.SPILL, np.int8) for width in (SIZE, 52)]
        observations, masks = (each[: -kernels.SPILL].reshape(self.size, -1) for each in flat)
        seats, rewards = np.empty(self.size, np.int64), np.zeros((self.size, 4), np.float32)
        step = Step(observations, masks, seats, rewards, np.zeros(self.size, np.bool_))
        return step, (flat[0], flat[1], seats, self._legal, SIZE)
