"""Making a challenge, and what only its maker can do with it."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from hearts.bots import parse_level
from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.features.challenges.schemas import NewChallenge
from hearts.game.challenge import MOST_HANDS, SEAT, Challenge
from hearts.game.creation import DEFAULT_LEVEL
from hearts.game.errors import ConflictError, NotHostError, UnknownHandError, UnknownPlayerError
from hearts.game.log import Original, moves_of
from hearts.game.model import Person
from hearts.i18n import msg
from hearts.rules import InvalidInputError, Rules
from hearts.store import challenges, locks

DEFAULT_HANDS = 4
_LONGEST_OPEN_DAYS = 366


async def make(caller: Caller, body: NewChallenge) -> Challenge:
    services, now = caller.services, caller.services.clock.now()
    if body.closes_at is not None and not now < body.closes_at <= now + _LONGEST_OPEN_DAYS * 24 * 60 * 60:
        raise InvalidInputError(msg("A closing time is in the future, and within a year."))
    terms = await _as_played(caller, body.game, body) if body.game else _fresh(body)

    def add(tx: Connection) -> Challenge:
        locks.profile(tx, caller.profile_id)
        while queries.id_for(tx, code := codes.make(codes.CHALLENGE_LENGTH)):
            pass
        made = Challenge(
            services.dealer.new_challenge_id(),
            **terms,
            code=code,
            maker_id=caller.profile_id,
            closes_at=body.closes_at,
        )
        challenges.add(tx, made)
        (queries.admit if made.originals else queries.note_visit)(tx, made, caller.profile_id, now)
        return made

    challenge = await services.database.write(add)
    if body.game:
        # As a copy, it earns nothing a second time.
        person = Person(SEAT, caller.profile_id, caller.name, seen_result=True)
        game = replace(challenge.new_game(codes.new_id(), challenge.mode, person, now), origin=body.game)
        await services.games.add(
            await run_in_threadpool(challenge.as_first_played, game, now, services.dealer)
        )
    return challenge


def _fresh(body: NewChallenge) -> dict[str, Any]:
    if body.hand is not None:
        raise InvalidInputError("Give the game that the hand is from.")
    return {
        "level": parse_level(DEFAULT_LEVEL if body.level is None else body.level),
        "hands": body.hands or DEFAULT_HANDS,
        "rules": Rules(**vars(body.rules)) if body.rules else Rules(),
    }


async def _as_played(caller: Caller, game_id: str, body: NewChallenge) -> dict[str, Any]:
    if body.hands or body.level or body.rules:
        raise InvalidInputError("Hands that were played bring their own number, level and rules.")
    game = await caller.own_game(game_id)
    if not game.can_be_a_challenge:
        raise ConflictError(
            msg("A challenge is made from hands that you played alone, without hints or undo.")
        )
    played = range(1, len(game.sheet) + 1)
    if not played or (body.hand is not None and body.hand not in played):
        raise UnknownHandError(msg("This game has no finished hand with that number."))
    hands = [game.hand_log(number).hand for number in ([body.hand] if body.hand else played[-MOST_HANDS:])]
    originals = tuple(Original(hand.passing, hand.deal, moves_of(hand)) for hand in hands)
    return {"level": game.level, "hands": len(hands), "rules": game.rules, "originals": originals}


def own(tx: Connection, caller: Caller, challenge_id: str) -> Challenge:
    challenge = queries.find(tx, caller, challenge_id)
    if challenge.maker_id != caller.profile_id:
        raise NotHostError(msg("Only the maker of a challenge can do that."))
    return challenge


def remove_entry(tx: Connection, caller: Caller, challenge_id: str, player: int) -> None:
    if not queries.set_removed(tx, own(tx, caller, challenge_id), player):
        raise UnknownPlayerError(msg("Nobody with that number has entered this challenge."))
