"""Merging a profile export into the caller's profile.

The whole file is checked before anything is written. Games are then stored a few at a time, each with what it
earned, so importing the file again completes a merge that was cut short.
"""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from hearts.features.caller import Caller
from hearts.features.exports import file_reader, puzzle_records, queries, replaying
from hearts.features.exports.file_reader import FileProfile
from hearts.features.exports.puzzle_records import CheckedPuzzles
from hearts.features.exports.replaying import Copy
from hearts.features.exports.schemas import Imported
from hearts.features.profiles.schemas import Settings
from hearts.live.queue import Job
from hearts.progression.unlocks import BACKS, SCENES
from hearts.store import locks, profiles
from hearts.store.notices import Notice

# Small transactions, so that moves aren't kept waiting.
_HANDS_AT_ONCE = 100


@dataclass(frozen=True)
class _Checked:
    profile: FileProfile
    copies: list[Copy]
    puzzles: CheckedPuzzles


async def merge(caller: Caller, data: bytes) -> Imported:
    services, added = caller.services, Imported()
    job = Job((caller.profile_id, data), caller.asker, lambda _: _check(caller, data))
    checked = await services.workers.exports.submit(job).result()

    def add_games(batch: list[Copy], tx: Connection) -> list[Notice]:
        stored = queries.store(tx, locks.profile(tx, caller.profile_id), batch, services.clock)
        added.games += len(stored.notices)
        added.hands += stored.hands
        added.xp += stored.xp
        return stored.notices

    for batch in _batches(checked.copies):
        await services.games.write_directly(partial(add_games, batch))
    added.puzzles = await puzzle_records.merge(caller, checked.puzzles)
    added.settings = await services.database.write(
        lambda tx: _adopt_choices(tx, caller.profile_id, checked.profile, with_prizes=added.xp > 0)
    )
    return added


def _check(caller: Caller, data: bytes) -> _Checked:
    file, now = file_reader.read(data), caller.services.clock.now()
    finished = {result.id: result.finished_at for result in file.results}
    by_id: dict[str, Copy] = {}
    for game in file.games:
        if game.hands or game.resigned:
            copy = replaying.copy_of(game, caller.profile_id, finished.get(game.id), now)
            copy_id = _copy_id(caller, game.origin or game.id)
            # Part of a match is kept only for what it earned.
            if not copy.game.partial or (copy.hands and copy.game.traits.earns_xp):
                by_id.setdefault(copy_id, replace(copy, game=replace(copy.game, id=copy_id)))
    return _Checked(file.profile, list(by_id.values()), puzzle_records.check(file, now))


def _copy_id(caller: Caller, origin: str) -> str:
    """The same for one profile and one game, so that there can be no second copy."""
    purpose = f"copy/{caller.profile_id}/{origin}"
    return hmac.digest(caller.services.installation.secret.encode(), purpose.encode(), "sha256").hex()[:20]


def _batches(every: list[Copy]) -> Iterator[list[Copy]]:
    batch: list[Copy] = []
    for copy in every:
        batch.append(copy)
        if sum(len(each.hands) or 1 for each in batch) >= _HANDS_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


def _adopt_choices(tx: Connection, profile_id: int, theirs: FileProfile, *, with_prizes: bool) -> int:
    """A setting that was chosen in this profile stands. Gives how many were taken from the file."""
    profile, usual = locks.profile(tx, profile_id), vars(Settings())
    given = theirs.settings.model_dump(exclude_none=True)
    new = {
        name: value for name, value in given.items() if value != usual[name] and name not in profile.settings
    }
    seen = profile.settings.get("prompts_seen", [])
    if unseen := [each for each in dict.fromkeys(given.get("prompts_seen", [])) if each not in seen]:
        new["prompts_seen"] = seen + unseen
    # A first scene or back may have been chosen again, so only a file with new hands replaces it.
    prizes = {
        prize.kind: prize.id
        for first, *later in ((SCENES, BACKS) if with_prizes else ())
        for prize in later
        if getattr(profile, prize.kind) == first.id
        and getattr(theirs, prize.kind) == prize.id
        and prize.is_unlocked(profile.record)
    }
    if new or prizes:
        profiles.update(tx, profile_id, settings=profile.settings | new, edited=True, **prizes)
    return len(new) + len(prizes)
