"""What a person does at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Connection

from hearts.games import changes, engine, friends, seating
from hearts.games.errors import (
    NotSettledError,
    NotYourSeatError,
    NotYourTurnError,
    StaleStepError,
    WrongModeError,
)
from hearts.games.services import Caller
from hearts.games.state import asked_of
from hearts.games.steps import Step
from hearts.rules import Card
from hearts.rules.cards import parse_cards
from hearts.store import games
from hearts.store.model import Game, Mode, Status

_UNFINISHED_SHOWN = 100


@dataclass(frozen=True)
class UnfinishedGame:
    id: str
    mode: Mode
    status: Status
    level: str
    target: int | None
    day: date | None
    seat: int
    names: list[str]
    hand_number: int
    totals: list[int]
    updated_at: float


def move(caller: Caller, game_id: str, step_number: int, names: Sequence[str]) -> Game:
    """Pass or play. The same cards for a step already taken succeed, and change nothing."""
    step, cards = Step.from_number(step_number), parse_cards(names)
    with changes.locked(caller, game_id) as (tx, game):
        if taken := _taken(caller, tx, game, step):
            if sorted(taken) != sorted(cards):
                raise StaleStepError("That move has already been made, with other cards.")
            return game
        engine.take(caller.services, game, step, cards)
        if game.people[step.seat].abandoned:
            games.save_person(tx, game, replace(game.people[step.seat], abandoned=False))
        changes.save(caller.services, tx, game)
    return game


def finish(caller: Caller, game_id: str, step_number: int) -> Game:
    """Have the caller's remaining cards played, once no play can change a score."""
    step = Step.from_number(step_number)
    with changes.locked(caller, game_id) as (tx, game):
        if _taken(caller, tx, game, step):
            return game
        if not game.hand.table.is_settled:
            raise NotSettledError("There are still points to play for in this hand.")
        for seat in game.seats_of(caller.profile_id):
            games.save_person(tx, game, replace(game.people[seat], finishing=step.hand_number))
        changes.save(caller.services, tx, game)
    return game


def set_cover(caller: Caller, game_id: str, *, up: bool) -> Game:
    """Hide a shared game's cards, or show them to the next person."""
    with changes.locked(caller, game_id) as (tx, game):
        if game.mode is not Mode.SHARED:
            raise WrongModeError("Only pass and play has a cover screen.")
        holder = None if up or game.status is Status.OVER else seating.viewer(game, caller.profile_id)
        if holder != game.holder:
            game.holder = holder
            changes.save(caller.services, tx, game)
    return game


def abandon(caller: Caller, game_id: str) -> None:
    """Drop a game from the caller's list. It is kept, and a move in it brings it back."""
    with changes.locked(caller, game_id) as (tx, game):
        if game.status is Status.LOBBY:
            friends.vacate(caller, tx, game)
        elif game.status is Status.PLAYING:
            for seat in game.seats_of(caller.profile_id):
                gone = replace(game.people[seat], abandoned=True, stand_in=game.mode is Mode.FRIENDS)
                games.save_person(tx, game, gone)
            changes.save(caller.services, tx, game)


def unfinished(caller: Caller) -> list[UnfinishedGame]:
    with caller.services.database.reading() as tx:
        ids = games.unfinished_ids(tx, caller.profile_id, _UNFINISHED_SHOWN)
        found = [changes.seated_game(caller, tx, game_id) for game_id in ids]
    return [
        UnfinishedGame(
            id=game.id,
            mode=game.mode,
            status=game.status,
            level=game.level,
            target=game.target,
            day=game.day,
            seat=seating.own_person(game, caller.profile_id).seat,
            names=seating.names(game),
            hand_number=len(game.sheet) + 1,
            totals=game.totals,
            updated_at=game.updated_at,
        )
        for game in found
    ]


def _taken(caller: Caller, tx: Connection, game: Game, step: Step) -> tuple[Card, ...]:
    """The cards already chosen for one of the caller's steps, or none if it is the step being asked."""
    # Checked first, or the answer to a guess would tell what another seat passed.
    if step.seat not in game.seats_of(caller.profile_id):
        raise NotYourSeatError("That step isn't one of yours. Send the step from your latest state.")
    if step == asked_of(game, seating.viewer(game, caller.profile_id)):
        return ()
    loaded = [stored for stored in game.hands if stored.number == step.hand_number]
    for stored in loaded or games.load_hands(tx, game, step.hand_number, step.hand_number):
        if taken := step.cards_in(stored.hand):
            return taken
    if game.status is not Status.PLAYING:
        raise NotYourTurnError("The game is over." if game.sheet else "The game hasn't started yet.")
    raise NotYourTurnError("That step isn't being asked of you now. Get the latest state and try again.")
