"""Whether the server is ready."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request

from hearts.features.requests import site_of

router = APIRouter()


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]
    instance: str
    """Different for each server process."""


@router.get("/healthz", tags=["public"])
async def health(request: Request) -> Health:
    """200 when the server can read and write its database."""
    site = site_of(request)
    await site.services.health.run()
    return Health("ok", site.instance)
