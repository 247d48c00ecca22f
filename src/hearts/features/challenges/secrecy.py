"""Who may see a challenge's cards, and what each hand scored."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.game.challenge import Challenge
from hearts.game.dealer import Dealer
from hearts.game.errors import SecretError
from hearts.game.model import Game, Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.rules import bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import Deal, to_set
from hearts.store import challenges, schema

_LATEST = 20
_GAME = schema.games.c


def is_revealed(tx: Connection, caller: Caller, challenge: Challenge) -> bool:
    """Whether the caller has finished it, or can no longer begin."""
    return reveals(caller, challenge, queries.attempt(tx, challenge, caller.profile_id))


def reveals(caller: Caller, challenge: Challenge, attempt: Game | None) -> bool:
    clock = caller.services.clock
    return attempt.status is Status.OVER if attempt else challenge.is_closed(clock.now(), clock.today())


def check_link(tx: Connection, caller: Caller, game: Game, number: int) -> None:
    """For a shared hand. It may be from an attempt, or from the match that its owner made a challenge of."""
    challenge = challenges.load(tx, game.challenge) if game.challenge else None
    if challenge and not is_revealed(tx, caller, challenge):
        raise _unfinished()
    check_hands(tx, caller, map(to_set, game.dealt(number).deal), sharer_id=game.owner_id)


def check_hands(
    tx: Connection, caller: Caller, hands: Iterable[CardSet], sharer_id: int | None = None
) -> None:
    """Refuse any seat's cards from a challenge that the caller has yet to finish.

    Those that count are the ones that they have begun or opened, and those that the sharer has made.
    """
    found = {*_begun(tx, caller.profile_id), *_still_to_play(tx, caller, sharer_id)}
    secret = [
        to_set(cards)
        for challenge in filter(None, (challenges.load(tx, each) for each in found))
        for deal in _deals(challenge, caller.services.dealer)
        for cards in deal
    ]
    if any(are_alike(cards, each) for cards in hands for each in secret):
        raise _unfinished()


def are_alike(one: CardSet, other: CardSet) -> bool:
    """A hand before and after its pass shares 10 cards. Two unrelated hands do 4 times in a million."""
    return bits.count(one & other) >= 10


def _begun(tx: Connection, profile_id: int) -> Sequence[str]:
    query = (
        select(_GAME.challenge)
        .filter_by(owner_id=profile_id, status=Status.PLAYING)
        .where(_GAME.mode.in_([Mode.DAILY, Mode.CHALLENGE]))
        .order_by(_GAME.updated_at.desc())
    )
    return tx.scalars(query.limit(_LATEST)).all()


def _still_to_play(tx: Connection, caller: Caller, maker_id: int | None) -> Sequence[str]:
    terms, follower = schema.challenges.c, schema.challengers.c.profile_id
    attempt = select(_GAME.id).filter_by(challenge=terms.id, mode=Mode.CHALLENGE, owner_id=caller.profile_id)
    query = (
        select(terms.id)
        .join(schema.challengers)
        .where((follower == caller.profile_id) | ((follower == maker_id) & (terms.maker_id == maker_id)))
        .where(queries.is_open(caller.services.clock.now()), ~attempt.exists())
        .order_by(schema.challengers.c.seen_at.desc())
    )
    return tx.scalars(query.limit(_LATEST)).all()


def _deals(challenge: Challenge, dealer: Dealer) -> list[Deal]:
    played = [original.deal for original in challenge.originals]
    return played or [dealer.deal(challenge.id, number + 1) for number in range(challenge.hands)]


def _unfinished() -> SecretError:
    return SecretError(msg("These cards belong to a challenge. You can see them once you have finished it."))
