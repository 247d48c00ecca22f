"""Master's play of a challenge, and hands side by side, for those who have finished it."""

from contextlib import suppress

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from hearts.features.analysis.schemas import BoardPosition
from hearts.features.caller import Caller
from hearts.features.challenges import queries
from hearts.features.challenges.schemas import Par, PlayedLine
from hearts.features.challenges.standings import par_of
from hearts.features.reviews import hands
from hearts.features.reviews.hands import FinishedHand
from hearts.game import errors
from hearts.game.challenge import PAR_LEVEL, SEAT, Challenge
from hearts.game.log import moves_of
from hearts.game.model import Game, Status
from hearts.i18n import msg, say
from hearts.live.queue import Job
from hearts.rules.position import Move, Position


async def show(caller: Caller, challenge_id: str) -> Par:
    challenge, _ = await _finished(caller, challenge_id)
    return par_of(challenge, (await _par(caller, challenge)).sheet)


async def hand(caller: Caller, challenge_id: str, number: int) -> FinishedHand:
    challenge, _ = await _finished(caller, challenge_id, number)
    return FinishedHand(await _par(caller, challenge), number, SEAT)


async def beside(caller: Caller, challenge_id: str, number: int, player: int | None) -> list[PlayedLine]:
    """The caller's hand, and then another player's, or Master's."""
    challenge, own_id = await _finished(caller, challenge_id, number)

    def entry(tx: Connection) -> str:
        found = queries.attempt(tx, challenge, player or 0)
        if (
            not found
            or found.status is not Status.OVER
            or tx.scalar(select(queries.is_removed(challenge, player or 0)))
        ):
            raise errors.UnknownPlayerError(msg("Nobody with that number has finished this challenge."))
        return found.id

    games = caller.services.games
    other = await (
        _par(caller, challenge) if player is None else games.get(await caller.services.database.read(entry))
    )
    return [_line(await games.get(own_id), number, is_own=True), _line(other, number, is_own=False)]


def _line(game: Game, number: int, *, is_own: bool) -> PlayedLine:
    hand, names = game.hand_log(number).hand, [*map(say, hands.names(game, number))]
    moves = tuple(Move(seat, cards) for seat, cards, _ in moves_of(hand))
    names[SEAT] = "" if is_own else names[SEAT]
    position = Position(
        SEAT, hand.passing, hand.deal, moves, rules=hand.rules, totals=hand.totals, names=tuple(names)
    )
    return PlayedLine(BoardPosition.of(position).model_dump(), hand.scores[SEAT])


async def _finished(caller: Caller, challenge_id: str, number: int = 1) -> tuple[Challenge, str]:
    """With the id of the caller's own game of it."""

    def read(tx: Connection) -> tuple[Challenge, str]:
        challenge = queries.find(tx, caller, challenge_id)
        if not 0 < number <= challenge.hands:
            raise errors.UnknownHandError(msg("This game has no hand with that number."))
        if not (own_id := queries.finished_game(tx, challenge, caller.profile_id)):
            raise errors.SecretError(
                msg("You can see how others played these cards once you have finished them.")
            )
        return challenge, own_id

    return await caller.services.database.read(read)


async def _par(caller: Caller, challenge: Challenge) -> Game:
    services = caller.services
    with suppress(errors.UnknownGameError):
        return await services.games.get(challenge.par_id)

    def play(_job: object) -> Game:
        for level in {PAR_LEVEL, challenge.level} & services.workers.moves.keys():
            services.workers.await_kernels(level)
        return challenge.par(services.clock.now(), services.dealer)

    game = await services.workers.reviews.submit(Job(challenge.par_id, caller.asker, play)).result()
    # Someone else may have asked at the same moment.
    with suppress(IntegrityError):
        await services.games.add(game)
    return await services.games.get(game.id)
