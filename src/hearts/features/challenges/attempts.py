"""Finding a challenge by its code, and each player's one attempt at it."""

import re

from sqlalchemy.exc import IntegrityError

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.features.limits import Limiter
from hearts.game.challenge import SEAT, Challenge
from hearts.game.errors import ChallengeClosedError, UnknownChallengeError
from hearts.game.model import Game, Person
from hearts.game.modes import Mode
from hearts.i18n import msg


async def named_by(caller: Caller, limiter: Limiter, typed: str) -> str | None:
    """The id in a pasted link, or that of a typed code. None if the text has the form of neither."""
    if link := re.search("/challenges/([0-9a-f]+)", typed):
        return link[1]
    if len(code := codes.tidy(typed)) != codes.CHALLENGE_LENGTH:
        return None
    with limiter.guessing("table", caller.address):
        if not (found := await caller.services.database.read(lambda tx: queries.id_for(tx, code))):
            raise UnknownChallengeError
        return found


async def start(caller: Caller, challenge_id: str) -> Game:
    """A new attempt, or the one that the caller has already begun."""
    services, clock = caller.services, caller.services.clock
    challenge = await services.database.read(lambda tx: queries.find(tx, caller, challenge_id))
    if begun := await services.database.read(lambda tx: queries.attempt(tx, challenge, caller.profile_id)):
        return await caller.visit(begun.id)
    if challenge.is_closed(clock.now(), clock.today()):
        raise ChallengeClosedError(msg("This challenge has closed."))
    if not challenge.day:
        await services.database.write(lambda tx: queries.admit(tx, challenge, caller.profile_id, clock.now()))
    try:
        return await _begin(caller, challenge, challenge.mode)
    except IntegrityError:
        # Another tab got there first.
        return await start(caller, challenge_id)


async def practise(caller: Caller, challenge: Challenge) -> Game:
    return await _begin(caller, challenge, Mode.PRACTICE)


async def _begin(caller: Caller, challenge: Challenge, mode: Mode) -> Game:
    person, now = Person(SEAT, caller.profile_id, caller.name), caller.services.clock.now()
    game = await caller.services.games.add(challenge.new_game(codes.new_id(), mode, person, now))
    caller.services.bots.attend(game, caller.asker)
    return game
