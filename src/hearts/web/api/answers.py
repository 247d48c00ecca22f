"""Answering with a game's state, which is nearly all that a busy server does."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from fastapi import Request

from hearts.games.errors import UnknownGameError
from hearts.games.services import Caller
from hearts.games.state import State, state_of
from hearts.store.model import Game
from hearts.web.dependencies import current_caller, site_of, url_for_friends

P = ParamSpec("P")


async def state_from(
    request: Request,
    after: int | None,
    use_case: Callable[Concatenate[Caller, P], Game],
    *arguments: P.args,
    **options: P.kwargs,
) -> State:
    """Find a seated caller, run the use case and build the state, in one visit to a thread.

    A plain route with a dependency makes three such visits, which cost as much as the move itself.
    """
    site, token = site_of(request), request.state.token

    def answer(caller: Caller) -> State:
        return state_of(caller, use_case(caller, *arguments, **options), after)

    def work() -> State:
        # A token changes hands only when its profile is deleted, and a deleted profile has no seats.
        if remembered := site.seated.get(token):
            with suppress(UnknownGameError):
                return answer(replace(remembered, site=url_for_friends(request)))
        caller = current_caller(request)
        site.seated.put(token, caller)
        return answer(caller)

    return await asyncio.get_running_loop().run_in_executor(site.table_threads, work)
