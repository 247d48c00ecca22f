"""Starting a match, or a rematch."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import select

from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.lobby import tables
from hearts.game import creation, seating
from hearts.game.commands.play import Rematch
from hearts.game.errors import ConflictError, UnknownGameError
from hearts.game.lobby import multiplayer
from hearts.game.lobby.latecomers import Ask
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.progression.names import clean_name
from hearts.progression.scores import is_standard
from hearts.rules import InvalidInputError, Rules
from hearts.store import schema


async def solo(caller: Caller, level: str, target: int, rules: Rules, rated: bool) -> Game:
    people = [Person(0, caller.profile_id, caller.name)]
    game = caller.new_game(Mode.SOLO, people, level=level, rules=rules, target=target, rated=rated)
    if rated and (game.has_outside_bots or not is_standard(target, rules.in_force)):
        raise InvalidInputError(
            msg("A rated match is to 50 or 100, with no house rules and no guest engine.")
        )
    return await caller.services.games.add(game)


async def shared(caller: Caller, names: Sequence[str], target: int, rules: Rules) -> Game:
    if not 2 <= len(names) <= 4:
        raise InvalidInputError(
            msg("Pass and play needs the names of 2, 3 or 4 players, not {count}.", count=len(names))
        )
    people = [Person(seat, caller.profile_id, clean_name(name)) for seat, name in enumerate(names)]
    return await caller.services.games.add(caller.new_game(Mode.SHARED, people, rules=rules, target=target))


async def rematch(caller: Caller, game_id: str) -> Game:
    """The next game for these seats. Whoever asks second gets the first one's, unless that is over."""
    game = await caller.own_game(game_id)
    if game.rematch_id:
        latest = await caller.services.games.get(await _last_rematch(caller, game_id))
        if latest.status is not Status.OVER or not latest.seats_of(caller.profile_id):
            return await _follow(caller, game, latest.id)
        game = latest
    if caller.services.engines.absence(game):
        raise ConflictError(
            msg("This server no longer offers the engine “{name}”, so start a new match.", name=game.level)
        )
    new_id, now = codes.new_id(), caller.services.clock.now()
    code = await tables.free_code(caller) if game.code else None
    who = caller.profile_id
    game = await caller.send(
        game.id, Rematch(who, new_id), lambda old: creation.rematch(old, who, new_id, code, now)
    )
    return await _follow(caller, game, game.rematch_id or new_id)


async def decline(caller: Caller, game_id: str) -> None:
    game = await caller.send(game_id, multiplayer.Decline(caller.profile_id))
    if game.rematch_id:
        with suppress(UnknownGameError):
            await caller.send(game.rematch_id, multiplayer.Withdraw(caller.profile_id))


async def _follow(caller: Caller, old: Game, game_id: str) -> Game:
    """Whoever was left out of a rematch, and then asks for it, sits down at its next deal."""
    if old.traits.multiplayer:
        own = seating.own_person(old, caller.profile_id)
        return await caller.send(game_id, Ask(caller.profile_id, own.name, own.seat, admitted=True))
    return await caller.visit(game_id)


async def _last_rematch(caller: Caller, game_id: str) -> str:
    links = select(*schema.games.c["id", "rematch_id"])
    chain = links.filter_by(id=game_id).cte(recursive=True)
    chain = chain.union_all(links.join(chain, schema.games.c.id == chain.c.rematch_id))
    last = select(chain.c.id).where(chain.c.rematch_id.is_(None))
    return str(await caller.services.database.read(lambda tx: tx.scalar(last)))
