"""A new name reaches every game that showed the old one, and so every shared link."""

from sqlalchemy import Connection, select

from hearts.game.modes import MODES, Mode
from hearts.store import locks
from hearts.store.notices import Notice
from hearts.store.profiles import Profile
from hearts.store.schema import games, seats, shares

# In these modes a profile names several people, so only some of the seats are its owner's.
_NAMES_ARE_TYPED = [Mode.IMPORTED, *(mode for mode, traits in MODES.items() if traits.shared_device)]


def rename_seats(tx: Connection, profile: Profile, name: str) -> list[Notice]:
    """The profile must be locked."""
    owned = select(games.c.id).filter_by(owner_id=profile.id)
    touched = games.c.id.in_(owned.union(select(seats.c.game_id).filter_by(profile_id=profile.id)))
    versions = locks.games_where(tx, touched)

    own = seats.c.profile_id == profile.id
    typed = seats.c.game_id.in_(owned.where(games.c.mode.in_(_NAMES_ARE_TYPED)))
    linked = seats.c.game_id.in_(select(shares.c.game_id).filter_by(profile_id=profile.id))
    other = seats.alias()
    has_namesake = (
        select(other).where(other.c.game_id == seats.c.game_id, other.c.name == profile.name).exists()
    )
    for renamed in (
        own & ~typed,
        # The first seat of a shared device is its owner's, whose name on a link must be theirs to withdraw.
        own & typed & linked & (seats.c.seat == 0) & ~has_namesake,
        typed & (seats.c.name == profile.name),
    ):
        tx.execute(seats.update().where(renamed).values(name=name))

    tx.execute(games.update().where(touched).values(version=games.c.version + 1))
    return [Notice(game_id, version + 1) for game_id, version in versions.items()]
