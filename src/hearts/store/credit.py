"""Writing what finished hands and games have earned: XP, stats, results and places on the boards."""

from dataclasses import replace
from datetime import date
from typing import Any

from sqlalchemy import Connection

from hearts.game import outcome, seating
from hearts.game.credit import rewards
from hearts.game.model import Game, Person, Status
from hearts.game.reducer import Change
from hearts.progression import scores
from hearts.progression.record import Record
from hearts.progression.scores import Score
from hearts.store import locks, profiles, schema
from hearts.store.database import insert_if_new
from hearts.store.profiles import Profile

BEST = "best"
"""The tally of best match scores. Each day's is named by its date."""


class Ledger:
    """Gathers the credits of a commit to its locked profiles, so that each is written once and in order."""

    def __init__(self, locked: dict[int, Profile], today: date) -> None:
        self._profiles = locked.copy()
        self._today = today
        self._updates: dict[int, dict[str, Any]] = {}
        self._hands: list[dict[str, Any]] = []
        self._results: list[dict[str, Any]] = []
        self._tally = locks.Tally()

    def credit(self, change: Change) -> None:
        game, records = change.after, {each: self._profiles[each].record for each in rewards.earners(change)}
        for credit in rewards.credits_of(change, records, self._today):
            number, seat, profile_id = credit.hand_number, credit.seat, credit.profile_id
            game.rewards = game.rewards | {number: game.rewards.get(number, {}) | {seat: credit.earned}}
            self._set_record(profile_id, credit.record)
            hand = {"hand_number": number, "seat": seat, "score": game.sheet[number - 1][seat]}
            self._hands.append(_finished(game, profile_id) | hand)
        for profile_id in records if game.status is Status.OVER else ():
            if change.is_resignation:
                record, person = self._profiles[profile_id].record, seating.own_person(game, profile_id)
                self._set_record(profile_id, rewards.after_match(record, game, person))
            self._enter_result(game, profile_id)
        for person in game.former[len(change.before.former) :] if change.before else ():
            self._add_result(game, person, game.totals_after(person.last_hand or 0))

    def write(self, tx: Connection) -> None:
        for profile_id, columns in self._updates.items():
            profiles.update(tx, profile_id, **columns)
        if self._hands:
            tx.execute(schema.hand_results.insert(), self._hands)
        for result in self._results:
            # Someone who lost a seat to a latecomer, and then took another, has a result already.
            if not insert_if_new(tx, schema.results, **result):
                key = {name: result[name] for name in ("game_id", "profile_id")}
                tx.execute(schema.results.update().filter_by(**key).values(result))
        locks.add_to_tallies(tx, self._tally)

    def _set_record(self, profile_id: int, record: Record) -> None:
        self._profiles[profile_id] = replace(self._profiles[profile_id], record=record)
        self._updates.setdefault(profile_id, {}).update(vars(record))

    def _add_result(self, game: Game, person: Person, totals: list[int], score: Score | None = None) -> None:
        """`totals` decide the place. Only someone who sat through the whole match can win it."""
        seat, sat_throughout = person.seat, person.first_hand == 1 and not person.last_hand
        place, won = scores.standing(totals, seat, game.rules)
        self._results.append(
            _finished(game, person.profile_id)
            | {"day": game.day, "score": score.value if score else None}
            | {"total": game.totals_after(person.last_hand or len(game.sheet))[seat]}
            | {"place": place, "won": sat_throughout and won}
        )

    def _enter_result(self, game: Game, profile_id: int) -> None:
        person = seating.own_person(game, profile_id)
        score = outcome.score(game, person.seat)
        self._add_result(game, person, outcome.final_totals(game), score)
        if score is None or not outcome.is_ranked(game):
            return
        best = self._profiles[profile_id].best_score
        if game.day:
            self._tally[str(game.day), score.value] += 1
        elif best is None or score.value > best:
            self._tally[BEST, score.value] += 1
            if best is not None:
                self._tally[BEST, best] -= 1
            self._profiles[profile_id] = replace(self._profiles[profile_id], best_score=score.value)
            new_best = {"best_score": score.value, "best_level": game.level, "best_at": game.updated_at}
            self._updates.setdefault(profile_id, {}).update(new_best)


def _finished(game: Game, profile_id: int | None) -> dict[str, Any]:
    return {"game_id": game.id, "profile_id": profile_id, "finished_at": game.updated_at}
