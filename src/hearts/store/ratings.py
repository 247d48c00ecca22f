"""Writing ratings. Each rated hand adds one row, which is never changed."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, func, select

from hearts.game.credit import rated
from hearts.game.model import Game
from hearts.game.reducer import Change
from hearts.game.seating import is_at_stake
from hearts.progression import rating
from hearts.progression.rating import Skill
from hearts.store import profiles
from hearts.store.profiles import Profile
from hearts.store.schema import rated_hands


def write(tx: Connection, changes: Sequence[Change], locked: Mapping[int, Profile]) -> None:
    """`locked` must hold the profile of everyone at a table that has a hand to rate."""
    skills = {profile.id: profile.skill for profile in locked.values()}
    for change in changes:
        hands = list(rated.rated_hands(change))
        table = _table(change.before, skills) if hands and change.before else []
        for hand in hands:
            after = skills[hand.profile_id] = rating.after_hand(table, hand.scores, hand.seat)
            profiles.update(tx, hand.profile_id, skill=vars(after))
            serial = select(func.coalesce(func.max(rated_hands.c.serial), 0) + 1)
            row = rated_hands.insert().values(
                profile_id=hand.profile_id,
                serial=serial.filter_by(profile_id=hand.profile_id).scalar_subquery(),
                game_id=change.after.id,
                hand_number=hand.number,
                resigned=hand.resigned,
                change=after.mean - table[hand.seat].mean,
                value=after.mean,
                at=change.after.updated_at,
            )
            tx.execute(row)


def _table(game: Game, skills: Mapping[int, Skill]) -> list[Skill]:
    """How strong each seat is in the hand in play. One that a stand-in has had counts as a bot's."""
    table = [rating.of_level(game.level)] * 4
    for seat, person in game.people.items():
        if person.profile_id and person.profile_id in skills and is_at_stake(game, person):
            table[seat] = skills[person.profile_id]
    return table
