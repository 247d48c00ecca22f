"""Whether a move costs more late in a match, or with ten times the stored games: `python -m bench.growth`.

Two servers take moves in turn, so that whatever else the machine is doing slows both alike.
"""

import time
from collections import defaultdict
from contextlib import ExitStack

from bench.figures import mean
from bench.scratch import Scratch, add_played_games, insert, options, scattered
from tools.harness.player import State
from tools.harness.server import Server

ROWS_A_GAME = 4 * 14
EARLY, LATE = range(1, 4), range(9, 99)


def filled_server(stack: ExitStack, postgresql: bool, games: int) -> Server:
    scratch = Scratch(stack, postgresql)
    with scratch.filling() as tx:
        add_played_games(tx, games)
        insert(
            tx,
            "log",
            games * ROWS_A_GAME,
            game_id=scattered(f"1 + (i - 1) / {ROWS_A_GAME}"),
            hand_number=f"1 + i % {ROWS_A_GAME} / 14",
            position=f"i % {ROWS_A_GAME} % 14 * 4",
            entries="'0:2C 1:3C 2:4C 3:5C'",
        )
    return scratch.serve()


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="in the larger database")
    parser.add_argument("--moves", type=int, default=2_000, help="at each server")
    arguments = parser.parse_args()
    sizes = (arguments.games // 10, arguments.games)
    seconds = defaultdict(list)
    with ExitStack() as stack:
        players = {size: filled_server(stack, arguments.postgresql, size).player() for size in sizes}
        states: dict[int, State] = {size: {"phase": "over"} for size in sizes}
        print("Filled.", flush=True)
        for _ in range(arguments.moves):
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
