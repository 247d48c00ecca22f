"""Hearts as a PettingZoo AEC environment, played on the referee. It needs the extra `rl`."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from hearts.bots.custom import BotSource, ask, make_bot, title_of
from hearts.observation import SIZE, Bits, action_mask, card_of, observe
from hearts.rules import Card, Hand, IllegalMoveError, InvalidInputError, Passing, Rules, random_deal
from hearts.rules.errors import quoted
from hearts.rules.view import check_seat

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "hearts.environment needs PettingZoo. Install it with: pip install 'hearts-hollow[rl]'",
        name=error.name,
    ) from error

__all__ = ["env"]

Observation = dict[str, Bits]


def env(
    *,
    rules: Rules | Mapping[str, bool] | None = None,
    passing: str | None = None,
    opponents: BotSource | Sequence[BotSource | None] | None = None,
    seat: int = 0,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int]:
    """One hand an episode. `opponents` fills the three seats after `seat`, where None leaves an agent."""
    check_seat(seat)
    others = list(opponents) if isinstance(opponents, list | tuple) else [opponents] * 3
    if len(others) != 3:
        raise InvalidInputError(f"Give one opponent for all the other seats, or three, not {len(others)}.")
    if render_mode not in (None, *_Hearts.metadata["render_modes"]):
        raise InvalidInputError(f"The render mode is ansi, human or None, not {quoted(render_mode)}.")
    sources = {(seat + step) % 4: each for step, each in enumerate(others, 1) if each is not None}
    rules = rules if isinstance(rules, Rules) else Rules.from_json(rules or {})
    directions = rules.cycle if passing is None else [Passing(passing)]
    return OrderEnforcingWrapper(_Hearts(rules, directions, sources, render_mode))


class _Hearts(AECEnv[str, Observation, int]):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "hearts_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Rules, directions: list[Passing], sources: dict[int, Any], render_mode: str | None
    ) -> None:
        super().__init__()
        self.render_mode = render_mode
        self._rules, self._directions, self._sources = rules, directions, sources
        self._seats = {f"player_{seat}": seat for seat in range(4) if seat not in sources}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(52) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.int8), action_mask=spaces.Box(0, 1, (52,), np.int8)
            )
            for agent in self._seats
        }
        self._seed(None)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may hold a `deal` to play."""
        if seed is not None:
            self._seed(int(seed))
        deal = (options or {}).get("deal") or random_deal(self._rng)
        self._hand = Hand(deal, self._rng.choice(self._directions), self._rules)
        self._chosen: list[Card] = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> Observation:
        view, is_asked = self._hand.view(self._seats[agent]), agent == self.agent_selection
        chosen = self._chosen if is_asked else []
        return {"observation": observe(view, chosen), "action_mask": action_mask(view, chosen) * is_asked}

    def step(self, action: int | None) -> None:
        if self._hand.is_over:
            self._was_dead_step(action)
            return
        view = self._hand.view(self._seats[self.agent_selection])
        self._chosen.append(card_of(action, view, self._chosen))
        if len(self._chosen) == (3 if view.must_pass else 1):
            self._move(view.seat, self._chosen)
            self._chosen = []
            self._advance()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as an onlooker sees it, with every hand open."""
        if self.render_mode is None:
            return None
        trick = {seat: card.label for seat, card in self._hand.table.trick}
        text = "\n".join(
            f"player_{seat} {self._hand.scores[seat]:3} points  {trick.get(seat, ''):3}  "
            + " ".join(card.label for card in self._hand.view(seat).hand)
            for seat in range(4)
        )
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seed(self, seed: int | None) -> None:
        self._rng = random.Random(seed)
        # Drawn whoever the opponents are, so that a seed deals the same cards against any of them.
        seeds = [self._rng.getrandbits(31) for _ in range(4)]
        self._bots = {seat: make_bot(source, seeds[seat]) for seat, source in self._sources.items()}

    def _move(self, seat: int, cards: list[Card]) -> None:
        if self._hand.to_pass:
            self._hand.pass_cards(seat, cards)
        else:
            self._hand.play(cards[0])

    def _advance(self) -> None:
        """Let the bots move, until an agent must or the hand is over."""
        hand = self._hand
        while not hand.is_over:
            seat = hand.to_pass[0] if hand.turn is None else hand.turn
            if seat not in self._bots:
                self.agent_selection = f"player_{seat}"
                return
            try:
                self._move(seat, ask(self._bots[seat], hand.view(seat)))
            except IllegalMoveError as error:
                raise InvalidInputError(f"The opponent {title_of(self._bots[seat])} {error}") from None
        for agent, seat in self._seats.items():
            self.rewards[agent], self.terminations[agent] = -hand.scores[seat], True
            self.infos[agent] = {"scores": hand.scores}
        self._accumulate_rewards()
