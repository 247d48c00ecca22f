"""Who may see a challenge's cards, and what each hand scored."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.game.challenge import Challenge
from hearts.game.errors import SecretError
from hearts.game.model import Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import Deal, to_set
from hearts.store import challenges, schema

_LATEST_ATTEMPTS = 20
_GAME = schema.games.c


def is_revealed(tx: Connection, caller: Caller, challenge: Challenge) -> bool:
    """Whether the caller has finished it, or can no longer begin."""
    clock, attempt = caller.services.clock, queries.attempt(tx, challenge, caller.profile_id)
    return attempt.status is Status.OVER if attempt else challenge.is_closed(clock.now(), clock.today())


def check_link(tx: Connection, caller: Caller, challenge_id: str | None, deal: Deal) -> None:
    """For a shared hand. Its cards may also come from a file, or the match that a challenge was made of."""
    challenge = challenges.load(tx, challenge_id) if challenge_id else None
    if challenge and not is_revealed(tx, caller, challenge):
        raise _unfinished()
    check_hands(tx, caller, map(to_set, deal))


def check_hands(tx: Connection, caller: Caller, hands: Iterable[CardSet]) -> None:
    """Refuse any seat's cards from any deal of a challenge that the caller has begun, and not finished."""
    secret = [to_set(cards) for deal in _deals_under_way(tx, caller) for cards in deal]
    if any(are_alike(cards, each) for cards in hands for each in secret):
        raise _unfinished()


def are_alike(one: CardSet, other: CardSet) -> bool:
    """A hand before and after its pass shares 10 cards. Two unrelated hands do 4 times in a million."""
    return bits.count(one & other) >= 10


def _deals_under_way(tx: Connection, caller: Caller) -> list[Deal]:
    query = (
        select(_GAME.challenge)
        .filter_by(owner_id=caller.profile_id, status=Status.PLAYING)
        .where(_GAME.mode.in_([Mode.DAILY, Mode.CHALLENGE]))
        .order_by(_GAME.updated_at.desc())
    )
    begun = filter(
        None, (challenges.load(tx, each) for each in tx.scalars(query.limit(_LATEST_ATTEMPTS)).all())
    )
    return [
        each.originals[index].deal if each.originals else caller.services.dealer.deal(each.id, index + 1)
        for each in begun
        for index in range(each.hands)
    ]


def _unfinished() -> SecretError:
    return SecretError(msg("These cards belong to a challenge. You can see them once you have finished it."))
