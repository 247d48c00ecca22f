"""Clearing away lobbies that never started and profiles that never played."""

from hearts.games.services import Services
from hearts.store import games, profiles

_DAY = 24 * 60 * 60
LOBBY_SECONDS = _DAY
PROFILE_SECONDS = 7 * _DAY

# Small transactions, so that moves aren't kept waiting.
_BATCH = 200


def clean_up(services: Services) -> None:
    now = services.clock.now()
    for delete, age in ((games.delete_lobbies, LOBBY_SECONDS), (profiles.delete_unused, PROFILE_SECONDS)):
        deleted = _BATCH
        while deleted == _BATCH:
            with services.database.writing() as tx:
                deleted = delete(tx, now - age, _BATCH)
