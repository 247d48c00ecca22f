"""Carrying out `hearts admin`'s commands. Each does only what the profile's owner could do."""

from hearts.features.admin import queries
from hearts.features.admin.schemas import Order, Outcome
from hearts.features.caller import Caller
from hearts.features.profiles import devices, erasing, me
from hearts.game.errors import NotFoundError
from hearts.live.services import Services


async def carry_out(services: Services, order: Order) -> Outcome:
    if order.action == "list":
        return Outcome(await services.database.read(lambda tx: queries.members_after(tx, order.player)))
    found = await services.database.read(lambda tx: queries.member(tx, order.player))
    if not found:
        raise NotFoundError(f"There is no player {order.player}. `hearts admin list` gives their numbers.")
    owner = Caller(services, order.player, found[0].name, site_url="", address="")
    match order.action:
        case "rename":
            await me.change(owner, name=order.name)
        case "remove":
            await erasing.erase(owner)
        case "code":
            return Outcome(found, await devices.new_code(owner, token=None))
    return Outcome(found)
