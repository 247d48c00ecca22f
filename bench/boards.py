"""The leaderboards and the Hollow with 100,000 profiles and 1,000,000 results.

Every profile has played today's Daily Deal. The visitor is far down both boards, and has 10,000 results.
"""

import time
from contextlib import ExitStack
from datetime import date, timedelta

from sqlalchemy import Connection

from bench.scratch import Scratch, add_games, add_profiles, insert, options
from bench.traffic import spread
from hearts.features import identity
from hearts.store import profiles, schema
from hearts.store.credit import BEST

PROFILES = 100_000
RESULTS = 1_000_000
OWN_RESULTS = 10_000
OWN_DAYS = 1_000
REQUESTS = 100
PATHS = ("/daily", "/api/daily", "/api/leaderboard", "/hollow", "/api/me/hollow")

VISITOR = 1
GAME_ID = "CAST(10000000 + i AS TEXT)"
OWNER = f"CASE WHEN i > {RESULTS - OWN_RESULTS} THEN {VISITOR} ELSE 1 + i % {PROFILES} END"


def fill(tx: Connection, today: date) -> None:
    add_profiles(tx, PROFILES)
    add_games(tx, RESULTS, GAME_ID, OWNER)
    shared = {"game_id": GAME_ID, "profile_id": OWNER, "finished_at": "i"}
    days = " ".join(f"WHEN {back} THEN '{today - timedelta(days=back)}'" for back in range(5))
    day = f"CASE (i - 1) / {PROFILES} {days} END"
    day = day if tx.dialect.name == "sqlite" else f"CAST({day} AS DATE)"
    insert(tx, "results", RESULTS, **shared, day=day, score="i * 7919 % 139", total=40, place=2, won="FALSE")
    insert(tx, "hand_results", RESULTS, **shared, hand_number=1, seat=0, score="i % 27")

    results = schema.results
    tx.execute(results.update().filter_by(profile_id=VISITOR).values(score=3))
    for back in range(5, OWN_DAYS):
        own_game = results.update().filter_by(game_id=str(10_000_000 + RESULTS - back))
        tx.execute(own_game.values(day=today - timedelta(days=back)))
    profiles.update(tx, VISITOR, best_score=-90)
    for tally in (
        "CAST(day AS TEXT), score, count(*) FROM results WHERE day IS NOT NULL GROUP BY day, score",
        f"'{BEST}', best_score, count(*) FROM profiles GROUP BY best_score",
    ):
        tx.exec_driver_sql(f"INSERT INTO tallies SELECT {tally}")


def main() -> None:
    arguments = options(__doc__).parse_args()
    with ExitStack() as stack:
        scratch = Scratch(stack, arguments.postgresql)
        with scratch.filling() as tx:
            fill(tx, date.today())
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
