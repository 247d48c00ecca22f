"""How long it takes to migrate a large database from the first schema: `python -m bench.migration`."""

import json
import random
import time
from contextlib import ExitStack

from sqlalchemy import create_engine

from bench.scratch import Scratch, add_played_games, insert, options, scattered
from hearts import random_deal
from hearts.store.opening import SQLITE_FILE, open_database, upgrade

HANDS_A_GAME = 8
REWARDS = {
    "0": {"before": 35, "after": 45, "parts": [{"label": "Playing a hand", "value": 10}], "unlocked": []}
}


def fill(url: str, games: int) -> None:
    deal = random_deal(random.Random(1))
    moves = [f"{seat}:{','.join(cards[:3])}" for seat, cards in enumerate(deal)]
    moves += [f"{seat}:{card}" for seat, cards in enumerate(deal) for card in cards]
    engine = create_engine(url)
    with engine.begin() as tx:
        upgrade(tx, "0001")
        add_played_games(tx, games)
        insert(
            tx,
            "hands",
            games * HANDS_A_GAME,
            game_id=scattered(f"1 + (i - 1) / {HANDS_A_GAME}"),
            number=f"1 + i % {HANDS_A_GAME}",
            passing="'left'",
            deal=f"'{' '.join(map(','.join, deal))}'",
            moves=f"'{' '.join(moves)}'",
            first_event=f"1 + i % {HANDS_A_GAME} * 72",
            rewards=f"'{json.dumps(REWARDS)}'",
        )
    engine.dispose()


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--games", type=int, default=100_000, help=f"of {HANDS_A_GAME} hands each")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        scratch.data.mkdir()
        url = scratch.url and scratch.url.replace(":", "+psycopg:", 1)
        fill(url or f"sqlite:///{scratch.data / SQLITE_FILE}", arguments.games)
        start = time.perf_counter()
        database, _ = open_database(scratch.data, scratch.url)
        seconds = time.perf_counter() - start
        with database.reading() as tx:
            hands = tx.exec_driver_sql("SELECT count(*) FROM log").scalar_one()
        database.close()
    print(f"{scratch.name}: {arguments.games:,} games and {hands:,} hands migrated in {seconds:.1f} s")


if __name__ == "__main__":
    main()
