"""Watching a table without a seat at it."""

from collections.abc import Hashable

from fastapi import Response

from hearts.features.caller import NOBODY, Caller
from hearts.features.requests import state_json
from hearts.features.site import Site
from hearts.game.errors import UnknownGameError
from hearts.game.model import Game
from hearts.game.view.state import state_of
from hearts.i18n import reader

_FRESH_SECONDS = 0.5
"""How far a spectator's clock may lag."""


async def look(site: Site, caller: Caller, game_id: str) -> Game:
    """Count the caller as a spectator, unless they have a seat. Latecomers have a limit of their own."""
    services = site.services
    # Quickly, as checking the stored game would hold its lock against the players.
    game = await services.games.get(game_id, quickly=True)
    if game.attendee(caller.profile_id):
        services.presence.remove_spectator(game_id, caller.profile_id)
        return await caller.present_at(game)
    if not game.traits.multiplayer or caller.profile_id == NOBODY:
        raise UnknownGameError
    services.presence.add_spectator(game_id, caller.profile_id, site.limits.spectators_per_table)
    return game


def state(site: Site, caller: Caller, game: Game, after: int | None) -> bytes:
    """As JSON. All who only watch see the same, so it is made once for each language."""
    now, spectators = site.services.clock.now(), site.services.presence.spectator_count(game.id)

    def seen_by(profile_id: int) -> bytes:
        return state_json(state_of(game, profile_id, now, caller.site_url, after, spectators))

    if game.attendee(caller.profile_id):
        return seen_by(caller.profile_id)
    presence = tuple(person.present_until for person in game.attendees.values())
    moment, language = now // _FRESH_SECONDS, reader.get().code
    key: Hashable = (game.id, game.version, presence, spectators, after, caller.site_url, moment, language)
    if key not in site.public_states:
        site.public_states[key] = seen_by(NOBODY)
    return site.public_states[key]


def answer(site: Site, caller: Caller, game: Game, after: int | None) -> Response:
    return Response(state(site, caller, game, after), media_type="application/json")
