"""An administrator's orders. Each does just what the profile's owner could do."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from sqlalchemy import ColumnElement, select

from hearts.features.bodies import Body, Number
from hearts.features.caller import Caller
from hearts.features.profiles import devices, erasing, me
from hearts.game.errors import NotFoundError
from hearts.live.services import Services
from hearts.store.schema import profiles

PAGE = 500


class Order(Body):
    action: Literal["list", "show", "rename", "remove", "code"]
    player: Number
    """A profile's id. A list gives the page that follows it."""
    name: str = ""


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    created_at: float
    last_hand_day: date | None
    hands: int


@dataclass(frozen=True)
class Outcome:
    members: list[Member]
    """Those listed, or the one concerned, as they were before the order."""
    code: str | None = None


async def carry_out(services: Services, order: Order) -> Outcome:
    if order.action == "list":
        return Outcome(await _members(services, profiles.c.id > order.player))
    found = await _members(services, profiles.c.id == order.player)
    if not found:
        raise NotFoundError(f"There is no player {order.player}. `hearts admin list` gives their numbers.")
    owner = Caller(services, order.player, found[0].name, site="", address="")
    match order.action:
        case "rename":
            await me.change(owner, name=order.name)
        case "remove":
            await erasing.erase(owner)
        case "code":
            return Outcome(found, await devices.new_code(owner, token=None))
    return Outcome(found)


async def _members(services: Services, condition: ColumnElement[bool]) -> list[Member]:
    columns = profiles.c["id", "name", "created_at", "last_hand_day", "hands"]
    query = select(*columns).where(condition).order_by(profiles.c.id).limit(PAGE)
    return await services.database.read(lambda tx: [Member(*row) for row in tx.execute(query)])
