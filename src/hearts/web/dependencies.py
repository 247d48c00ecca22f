"""What routes and pages ask FastAPI for."""

from typing import Annotated

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from hearts.games import friends, identity
from hearts.games.services import Caller
from hearts.web.limits import counted_as
from hearts.web.site import Site, is_local

LARGEST_NUMBER = 10**9


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return counted_as(connection.client.host) if connection.client else ""


def url_for_friends(connection: HTTPConnection) -> str:
    lan_url = site_of(connection).lan_url
    if lan_url and is_local(connection.state.host_name):
        return lan_url
    return f"{connection.scope['scheme']}://{connection.headers['host']}"


def current_caller(connection: HTTPConnection) -> Caller:
    """Whoever holds the cookie. A profile is made for a device that has none."""
    site, token = site_of(connection), connection.state.token
    url = url_for_friends(connection)
    if known := identity.recognise(site.services, token, url):
        return known
    site.limiter.new_profile(address_of(connection))
    return identity.welcome(site.services, token, url)


CurrentCaller = Annotated[Caller, Depends(current_caller)]
After = Annotated[int | None, Query(ge=0, description="Give the events after this number.")]


def count_new_game(connection: HTTPConnection, caller: Caller) -> None:
    site_of(connection).limiter.new_game(caller.profile_id, address_of(connection))


def find_table(connection: HTTPConnection, caller: Caller, code: str) -> friends.Invitation:
    """Every look-up of a code goes through here, so that guesses are counted."""
    with site_of(connection).limiter.guessing("table", address_of(connection)):
        return friends.find_table(caller, code)
