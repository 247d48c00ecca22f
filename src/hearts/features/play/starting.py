"""Starting a game of any mode, or a rematch."""

from collections.abc import Sequence
from contextlib import suppress

from hearts.bots import parse_level
from hearts.features import codes
from hearts.features.caller import Caller
from hearts.features.challenges import attempts
from hearts.features.lobby import matchmaking, tables
from hearts.features.lobby.queries import last_rematch
from hearts.features.play.schemas import NewGame
from hearts.game import creation, seating
from hearts.game.commands.play import Rematch
from hearts.game.creation import DEFAULT_LEVEL, DEFAULT_TARGET
from hearts.game.errors import ConflictError, UnknownGameError
from hearts.game.lobby import multiplayer
from hearts.game.lobby.latecomers import Ask
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.progression.names import clean_name
from hearts.progression.scores import is_standard
from hearts.rules import InvalidInputError, Rules


async def create(caller: Caller, body: NewGame) -> Game:
    level = parse_level(DEFAULT_LEVEL if body.level is None else body.level, caller.services.engines.names)
    target, rules = body.target or DEFAULT_TARGET, body.house_rules or Rules()
    if body.clock and body.mode not in ("friends", "public"):
        raise InvalidInputError("Only a table with other people can have the clock.")
    if body.clock_speed and body.mode != "friends":
        raise InvalidInputError("Only a table of friends can choose its clock's speed.")
    if body.mode != "solo" and body.rated not in (None, body.mode == "public"):
        raise InvalidInputError(
            "Only a solo game can choose. An open table is rated, and the rest are casual."
        )
    if (body.challenge is None) == (body.mode == "challenge"):
        raise InvalidInputError("Give a challenge's id with that mode, and with no other.")
    match body.mode:
        case "daily" if rules.flags:
            raise InvalidInputError("The Daily Deal is played without house rules.")
        case "daily":
            return await attempts.start(caller, str(caller.services.clock.today()))
        case "challenge" if rules.flags:
            raise InvalidInputError("A challenge has its own house rules.")
        case "challenge":
            return await attempts.start(caller, body.challenge or "")
        case "shared":
            return await _shared(caller, body.players or [], target, rules)
        case "friends":
            clock = {"timed": bool(body.clock), "clock_speed": body.clock_speed or "normal"}
            return await tables.host(caller, body.name, level=level, target=target, rules=rules, **clock)
        case "public" if rules.flags:
            raise InvalidInputError("An open table is played without house rules.")
        case "public":
            return await matchmaking.seat(caller, body.name)
        case "solo":
            return await _solo(caller, level, target, rules, bool(body.rated))


async def _solo(caller: Caller, level: str, target: int, rules: Rules, rated: bool) -> Game:
    people = [Person(0, caller.profile_id, caller.name)]
    game = caller.new_game(Mode.SOLO, people, level=level, rules=rules, target=target, rated=rated)
    if rated and (game.has_outside_bots or not is_standard(target, rules.in_force)):
        raise InvalidInputError(
            msg("A rated match is to 50 or 100, with no house rules and no guest engine.")
        )
    return await caller.services.games.add(game)


async def _shared(caller: Caller, names: Sequence[str | None], target: int, rules: Rules) -> Game:
    count = sum(name is not None for name in names)
    if not 2 <= count <= 4:
        raise InvalidInputError(
            msg("Pass and play needs the names of 2, 3 or 4 players, not {count}.", count=count)
        )
    if names[0] is None or len(names) > 4:
        raise InvalidInputError(msg("A table has four seats, and the first needs a name."))
    people = [
        Person(seat, caller.profile_id, clean_name(name))
        for seat, name in enumerate(names)
        if name is not None
    ]
    return await caller.services.games.add(caller.new_game(Mode.SHARED, people, rules=rules, target=target))


async def rematch(caller: Caller, game_id: str) -> Game:
    """Start a rematch, or join the one that another player has started, unless that is over."""
    game = await caller.own_game(game_id)
    last_id, deleted_id = await caller.services.database.read(lambda tx: last_rematch(tx, game_id))
    if last_id != game_id:
        latest = await caller.services.games.get(last_id)
        if latest.status is not Status.OVER or not latest.seats_of(caller.profile_id):
            return await _follow(caller, game, latest.id)
        game = latest
    if caller.services.engines.absence(game):
        raise ConflictError(
            msg("This server no longer offers the engine “{name}”, so start a new match.", name=game.level)
        )
    who, new_id, now = caller.profile_id, codes.new_id(), caller.services.clock.now()
    game = await caller.send(
        game.id, Rematch(who, new_id, deleted_id), lambda old: creation.rematch(old, who, new_id, now)
    )
    return await _follow(caller, game, game.rematch_id or new_id)


async def decline(caller: Caller, game_id: str) -> None:
    game = await caller.send(game_id, multiplayer.Decline(caller.profile_id))
    if game.rematch_id:
        with suppress(UnknownGameError):
            await caller.send(game.rematch_id, multiplayer.Regroup(game, leaver=caller.profile_id))


async def _follow(caller: Caller, old: Game, game_id: str) -> Game:
    """Go to the rematch. If it has been dealt without them, a friend sits down at its next deal."""
    if not old.traits.multiplayer:
        return await caller.visit(game_id)
    own = seating.own_person(old, caller.profile_id)
    await caller.send(game_id, Ask(caller.profile_id, own.name, own.seat, admitted=True))
    return await caller.send(game_id, multiplayer.Regroup(await caller.services.games.get(old.id)))
