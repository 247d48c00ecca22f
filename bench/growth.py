"""Whether a move costs more late in a long match, or with ten times the stored games.

Two servers take moves in turn, so that whatever else the machine is doing slows both alike.
"""

import random
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack

from bench.scratch import Scratch, add_games, add_profiles, insert, options
from bench.traffic import State
from hearts import random_deal
from tests.support.server import Server

SIZES = (10_000, 100_000)
HANDS_A_GAME = 4
MOVES = 2_000
EARLY, LATE = range(1, 4), range(9, 99)


def filled_server(stack: ExitStack, postgresql: bool, games: int) -> Server:
    def game_id(number: str) -> str:
        """Scattered, as real ids are."""
        return f"CAST(({number}) * 2654435761 % 4294967296 AS TEXT)"

    scratch, owner = Scratch(stack, postgresql), f"1 + i % {games // 10}"
    cards = " ".join(",".join(cards) for cards in random_deal(random.Random(1)))
    with scratch.filling() as tx:
        add_profiles(tx, games // 10)
        add_games(tx, games, game_id("i"), owner)
        flags = {"stand_in": "FALSE", "abandoned": "FALSE", "present_until": 0}
        insert(tx, "seats", games, game_id=game_id("i"), seat=0, profile_id=owner, name="'Ada'", **flags)
        insert(
            tx,
            "hands",
            games * HANDS_A_GAME,
            game_id=game_id(f"1 + (i - 1) / {HANDS_A_GAME}"),
            number=f"1 + i % {HANDS_A_GAME}",
            passing="'left'",
            deal=f"'{cards}'",
            moves=f"'{cards} {cards}'",
            first_event=1,
            rewards="'{}'",
        )
    return scratch.serve()


def mean(seconds: list[float]) -> str:
    half_width = 1.96 * statistics.stdev(seconds) / len(seconds) ** 0.5
    return f"{1000 * statistics.mean(seconds):.2f} ± {1000 * half_width:.2f} ms (n={len(seconds):,})"


def main() -> None:
    arguments = options(__doc__).parse_args()
    seconds = defaultdict(list)
    with ExitStack() as stack:
        players = {size: filled_server(stack, arguments.postgresql, size).player() for size in SIZES}
        states: dict[int, State] = {size: {"phase": "over"} for size in SIZES}
        print("Filled.", flush=True)
        for _ in range(MOVES):
            for size, player in players.items():
                state = states[size]
                if state["phase"] == "over":
                    state = player.create(level="hard", target=100)
                # Low cards keep the player's total down, and so the match long.
                cards = sorted(state["legal"], key=lambda card: "23456789TJQKA".index(card[0]))
                cards = cards[-3:] if state["phase"] == "pass" else cards[:1]
                path = f"/api/games/{state['id']}/moves?after={state['last_event']}"
                start = time.perf_counter()
                states[size] = player.post(path, step=state["step"], cards=cards)
                took = time.perf_counter() - start
                seconds[f"With {size:,} stored games"].append(took)
                if state["hand_number"] in EARLY or state["hand_number"] in LATE:
                    seconds[
                        "In hands 1 to 3" if state["hand_number"] in EARLY else "In hand 9 or later"
                    ].append(took)
    for label, times in sorted(seconds.items()):
        print(f"{label:26} {mean(times)}")


if __name__ == "__main__":
    main()
