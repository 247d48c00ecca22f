"""How soon the boards and the Hollow are served from a large database: `python -m bench.boards`.

There are ten results for each profile, and every profile has played today's Daily Deal. The visitor is far
down both boards, has a hundredth of the results, and played a tenth of those as Daily Deals.
"""

import time
from contextlib import ExitStack
from datetime import date, timedelta

from sqlalchemy import Connection

from bench.figures import spread
from bench.scratch import Scratch, add_games, add_profiles, insert, options
from hearts.features import identity
from hearts.store import profiles, schema
from hearts.store.credit import BEST

REQUESTS = 100
PATHS = ("/daily", "/hollow")

VISITOR = 1
GAME_ID = "CAST(10000000 + i AS TEXT)"


def fill(tx: Connection, profile_count: int, today: date) -> None:
    result_count = 10 * profile_count
    own_results = result_count // 100
    owner = f"CASE WHEN i > {result_count - own_results} THEN {VISITOR} ELSE 1 + i % {profile_count} END"
    add_profiles(tx, profile_count)
    add_games(tx, result_count, GAME_ID, owner)
    shared = {"game_id": GAME_ID, "profile_id": owner, "finished_at": "i"}
    days = " ".join(f"WHEN {back} THEN '{today - timedelta(days=back)}'" for back in range(5))
    day = f"CASE (i - 1) / {profile_count} {days} END"
    day = day if tx.dialect.name == "sqlite" else f"CAST({day} AS DATE)"
    insert(
        tx, "results", result_count, **shared, day=day, score="i * 7919 % 139", total=40, place=2, won="FALSE"
    )
    insert(tx, "hand_results", result_count, **shared, hand_number=1, seat=0, score="i % 27")

    results = schema.results
    tx.execute(results.update().filter_by(profile_id=VISITOR).values(score=3))
    for back in range(5, own_results // 10):
        own_game = results.update().filter_by(game_id=str(10_000_000 + result_count - back))
        tx.execute(own_game.values(day=today - timedelta(days=back)))
    profiles.update(tx, VISITOR, best_score=-90)
    for tally in (
        "CAST(day AS TEXT), score, count(*) FROM results WHERE day IS NOT NULL GROUP BY day, score",
        f"'{BEST}', best_score, count(*) FROM profiles GROUP BY best_score",
    ):
        tx.exec_driver_sql(f"INSERT INTO tallies SELECT {tally}")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--profiles", type=int, default=100_000)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        with scratch.filling() as tx:
            fill(tx, arguments.profiles, date.today())
            code = "BENCH"
            profiles.update(tx, VISITOR, code_hash=identity.hashed(code))
        visitor = scratch.serve().player()
        visitor.post("/api/me/transfer", code=code)
        board = visitor.get("/api/daily")["board"]
        print(
            f"{scratch.name}: the visitor's place today is {board['you']['place']:,} of {board['players']:,}",
            flush=True,
        )

        for path in PATHS:
            seconds = []
            for _ in range(REQUESTS):
                start = time.perf_counter()
                visitor.http.get(path).raise_for_status()
                seconds.append(time.perf_counter() - start)
            print(f"{path:17} {spread(seconds)}")


if __name__ == "__main__":
    main()
