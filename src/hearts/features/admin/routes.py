"""How `hearts admin` reaches a server on SQLite, which must stay its file's only writer."""

import hmac
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Request

from hearts.features.admin import orders
from hearts.features.admin.schemas import Order, Outcome
from hearts.features.requests import site_of

PATH = "/api/admin"

router = APIRouter(include_in_schema=False)


async def _check_key(request: Request, authorization: Annotated[str, Header()] = "") -> None:
    key = site_of(request).admin_key
    if key is None or not hmac.compare_digest(authorization.encode(), f"Bearer {key}".encode()):
        raise HTTPException(404)


@router.post(PATH, dependencies=[Depends(_check_key)])
async def take_order(request: Request, order: Order) -> Outcome:
    return await orders.carry_out(site_of(request).services, order)
