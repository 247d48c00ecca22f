"""XP, stats and results. They are written with the move that ends the hand, so exactly once."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection

from hearts.games import outcome
from hearts.games.services import Services
from hearts.hollow import record as records
from hearts.hollow.ranks import Progress, progress
from hearts.hollow.scores import Part
from hearts.hollow.unlocks import Unlock, newly_unlocked
from hearts.store import boards, profiles, results
from hearts.store.model import Game, Mode, Person, Status
from hearts.store.profiles import Profile


@dataclass(frozen=True)
class Reward:
    xp: int
    parts: list[Part]
    before: Progress
    after: Progress
    unlocked: list[Unlock]


def give(services: Services, tx: Connection, game: Game) -> None:
    """Reward the hand that has just been scored, and the game too if that hand ended it."""
    if game.mode is Mode.REPLAY:
        return
    # Profiles are locked in one order, so that two tables can't deadlock.
    for profile_id in sorted({person.profile_id for person in game.people.values() if person.profile_id}):
        person = game.people[game.seats_of(profile_id)[0]]
        profile = profiles.load(tx, profile_id, lock=True)
        if profile and not person.stand_in:
            _reward_hand(services, tx, game, person, profile)
        if profile and game.status is Status.OVER:
            _record_result(tx, game, person, profile, services.clock.now())


def earned(stored: dict[str, Any]) -> Reward:
    parts = [Part(**part) for part in stored["parts"]]
    before, after = progress(stored["before"]), progress(stored["after"])
    return Reward(after.xp - before.xp, parts, before, after, [Unlock(**each) for each in stored["unlocked"]])


def _reward_hand(services: Services, tx: Connection, game: Game, person: Person, profile: Profile) -> None:
    before, seat, today = profile.record, person.seat, services.clock.today()
    after = records.after_hand(before, game.hand, seat, today)
    if game.status is Status.OVER and game.mode in (Mode.SOLO, Mode.FRIENDS):
        level = game.level if len(game.people) < 4 else records.NO_BOTS
        after = records.after_match(after, level, outcome.result(game, seat).winner == seat)

    profiles.update(tx, profile.id, **asdict(after))
    results.add_hand(
        tx,
        game_id=game.id,
        hand_number=game.current.number,
        seat=seat,
        profile_id=profile.id,
        score=game.hand.scores[seat],
        finished_at=services.clock.now(),
    )
    game.current.rewards[str(seat)] = {
        "before": before.xp,
        "after": after.xp,
        "parts": [asdict(part) for part in records.hand_xp(before, game.hand, seat, today)],
        "unlocked": [asdict(unlock) for unlock in newly_unlocked(before, after)],
    }


def _record_result(tx: Connection, game: Game, person: Person, profile: Profile, now: float) -> None:
    result = outcome.result(game, person.seat)
    results.add_game(
        tx,
        game_id=game.id,
        profile_id=profile.id,
        day=game.day,
        score=result.score,
        total=game.totals[person.seat],
        place=result.place,
        won=result.winner == person.seat,
        finished_at=now,
    )
    if result.score is None or game.rules.flags:
        return
    if game.day:
        boards.enter_daily(tx, game.day, result.score)
    else:
        boards.enter_match(tx, profile.id, result.score, game.level, now)
